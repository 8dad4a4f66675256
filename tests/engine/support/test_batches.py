from itertools import chain

import pytest

from parakh.support.batches import BATCH_CHARACTERS, even_batches


@pytest.mark.parametrize(
    ("rows", "workers", "sizes"),
    [
        (0, 2, []),
        (1, 2, [1]),
        (150, 2, [150]),
        (300, 2, [150, 150]),
        (300, 16, [100, 100, 100]),
        (401, 2, [200, 200, 1]),
        (440, 2, [200, 200, 20, 20]),
        (440, 1, [200, 200, 40]),
    ],
)
def test_workers_get_equal_shares_that_are_worth_their_start(rows, workers, sizes):
    made = list(even_batches(range(rows), lambda _: BATCH_CHARACTERS // 100 - 100, 2, workers))
    assert list(chain(*made)) == list(range(rows))
    assert list(map(len, made)) == sizes
