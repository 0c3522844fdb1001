import pytest
from subnets import bounds, contains, in_order, to_number


def test_to_number():
    assert to_number("0.0.1.2") == 258


@pytest.mark.parametrize("text", ["1.2.3", "1.2.3.999", "a.b.c.d"])
def test_bad_address(text):
    with pytest.raises(ValueError):
        to_number(text)


def test_bounds():
    assert bounds("192.0.2.77/26") == ("192.0.2.64", "192.0.2.127")


def test_contains():
    assert contains("192.0.2.0/24", "192.0.2.9")
    assert not contains("192.0.2.0/24", "198.51.100.9")


def test_in_order():
    assert in_order(["192.0.2.10", "192.0.2.9", "192.0.2.10"]) == ["192.0.2.9", "192.0.2.10"]
