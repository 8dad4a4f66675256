from parakh.memo import Memo


def test_each_text_is_worked_out_once():
    asked = []
    memo = Memo(lambda text: asked.append(text) or text.upper())
    assert [memo[text] for text in "abab"] == list("ABAB")
    assert asked == ["a", "b"]


def test_memory_is_bounded_however_many_or_long_the_texts_are():
    memo = Memo(len, words=100)
    for padding in (0, 1000):
        for number in range(1000):
            assert memo[text := f"{number}{'x' * padding}"] == len(text)
            assert len(memo) < 150
            assert sum(map(len, memo)) < 5000
