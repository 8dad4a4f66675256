from itertools import chain

from parakh.support.batches import BATCH_CHARACTERS, batches


def test_batches_grow_only_if_asked_and_only_so_far():
    rows = range(20_000)
    even, growing = (list(batches(rows, lambda _: BATCH_CHARACTERS // 100, growth=most)) for most in (1, 3))
    assert list(chain(*even)) == list(chain(*growing)) == list(rows)
    (size,) = set(map(len, even[:-1]))
    sizes = list(map(len, growing[:-1]))
    assert sizes == sorted(sizes)
    assert sizes[0] == size
    assert 2 * size < sizes[-1] <= 3 * size
