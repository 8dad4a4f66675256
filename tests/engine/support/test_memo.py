from parakh.support.memo import BatchMemo, Memo, lazy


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


def test_a_batch_asks_once_about_its_new_texts():
    asked = []
    memo = BatchMemo(lambda texts: asked.append(sorted(texts)) or map(str.upper, texts))
    assert [memo.of(texts) for texts in ("aba", "ba", "cadc")] == [list("ABA"), list("BA"), list("CADC")]
    assert asked == [["a", "b"], ["c", "d"]]


def test_a_batch_past_the_limit_is_answered_and_then_forgotten():
    asked, texts = [], [str(number) for number in range(100)]
    memo = BatchMemo(lambda texts: asked.extend(texts) or map(int, texts), words=10)
    assert memo.of(texts) == memo.of(texts) == list(range(100))
    assert len(asked) == 200


def test_a_batch_that_fills_the_memo_outlasts_the_next_new_text():
    asked = []
    memo = BatchMemo(lambda texts: asked.extend(texts) or texts, words=10)
    memo.of("abcdefghij")
    memo.of("jklmnopq")
    asked.clear()
    assert [memo[text] for text in "zjq"] == list("zjq")
    assert asked == ["z"]


def test_a_lazy_attribute_is_worked_out_once_for_each_object_unless_given():
    class Box:
        @lazy
        def contents(self):
            return []

    one, other, given = Box(), Box(), Box()
    given.contents = ["gift"]
    assert one.contents is one.contents is not other.contents
    assert given.contents == ["gift"]
