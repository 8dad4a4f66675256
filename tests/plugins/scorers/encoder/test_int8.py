import pytest

torch = pytest.importorskip("torch")

from parakh_plugins.neural.devices import integers_pay
from parakh_plugins.neural.int8 import _rotate, int8_dense, quantise

pytestmark = pytest.mark.skipif(not integers_pay(torch.device("cpu")), reason="integers are not used here")


def layer_and_rows(width):
    torch.manual_seed(0)
    return (torch.randn(24, width), torch.randn(24)), torch.randn(200, width)


def error(layer, sample, rows):
    exact = torch.nn.functional.linear(rows, *layer)
    return ((int8_dense(quantise(*layer, sample))(rows) - exact).norm(dim=1) / exact.norm(dim=1)).max()


@pytest.mark.parametrize("width", [30, 32, 768, 3072])
def test_integers_stay_close_in_rows_of_any_size(width):
    layer, rows = layer_and_rows(width)
    assert 0 < error(layer, rows, rows * torch.logspace(0, 4, len(rows))[:, None]) < 0.03


def test_a_peak_that_the_sample_lacks_does_not_cost_the_other_channels_their_precision():
    layer, rows = layer_and_rows(3072)
    peaked = rows.clone()
    peaked[:, 5], layer[0][:, 5] = 30, 0
    assert error(layer, rows, peaked) < 0.03


@pytest.mark.parametrize(("scale", "offset"), [(1, 300), (100, 0)])
def test_nor_does_a_channel_that_is_always_huge(scale, offset):
    layer, rows = layer_and_rows(768)
    rows[:, 5], layer[0][:, 5] = scale * rows[:, 5] + offset, 0
    assert error(layer, rows, rows) < 0.03


def test_a_few_huge_rows_in_the_sample_do_not_spoil_the_others():
    layer, rows = layer_and_rows(768)
    assert error(layer, torch.cat([rows, rows[:10] + 300]), rows) < 0.03


def test_the_largest_sums_do_not_overflow():
    """After the rotation, every weight and every value is the largest of its row."""
    weight = _rotate(torch.ones(2, 768))
    sample = torch.cat([torch.ones(1, 768), -torch.ones(1, 768)])
    assert error((weight, torch.zeros(2)), sample, torch.cat([weight, -weight])) < 0.01


def test_a_row_of_zeros_gives_the_bias():
    layer, rows = layer_and_rows(64)
    assert int8_dense(quantise(*layer, 0 * rows))(0 * rows)[0].equal(layer[1])


@pytest.mark.parametrize("width", [768, 3072])
def test_a_row_gives_the_same_bits_whatever_is_beside_it(width):
    layer, rows = layer_and_rows(width)
    apply = int8_dense(quantise(*layer, rows))
    assert apply(rows[:3]).equal(apply(torch.cat([1000 * rows, rows[:3]]))[-3:])
