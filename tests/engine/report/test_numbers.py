import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from parakh.report.charts import Axis, Histogram, Scatter
from parakh.report.segments import whole_syllables


@pytest.mark.parametrize(
    ("text", "span", "marked"),
    [
        ("किताब", (0, 1), "कि"),
        ("किताब", (3, 4), "ता"),
        ("यह स्त्री है", (5, 6), "स्त्री"),
        ("ಲಕ್ಷ್ಮಿ", (3, 4), "ಕ್ಷ್ಮಿ"),
        ("क्\u200dष", (3, 4), "क्\u200dष"),
        ("அவன் வந்தான்", (0, 3), "அவன்"),
        ("plain", (1, 3), "la"),
        ("किताब", (1, 1), ""),
    ],
)
def test_a_mark_holds_whole_syllables(text, span, marked):
    assert text[slice(*whole_syllables(text, *span))] == marked


@given(st.lists(st.floats(-1e6, 1e6).map(lambda value: round(value, 6)), min_size=1))
def test_an_axis_holds_its_values_with_few_ticks(values):
    axis = Axis.around(values)
    assert 2 <= len(axis.ticks) <= 8
    assert all(0 <= axis.at(value) <= 100 for value in values)


def test_a_histogram_counts_both_ends():
    assert Histogram.of([0, 49.9, 50, 100, 100], 2) == ([2, 3], 50)


def test_a_scatter_keeps_every_row_in_a_bounded_number_of_dots():
    xs = np.random.default_rng(0).uniform(0, 100, 50_000)
    plot = Scatter.of(xs, 2 * xs)
    assert len(plot.dots) < 100
    assert sum(dot.rows for dot in plot.dots) == len(xs)
    assert [y for _, y in plot.trend] == pytest.approx([2 * x for x, _ in plot.trend])
