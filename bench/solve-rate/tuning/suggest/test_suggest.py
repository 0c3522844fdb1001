import pytest
from suggest import Suggester


@pytest.fixture
def suggester():
    result = Suggester()
    for word in ["cart", "car", "Cat", "cat", "dog", "care"]:
        result.record(word)
    return result


def test_unknown_prefix(suggester):
    assert suggester.suggest("x") == []


def test_whole_word(suggester):
    assert suggester.suggest("dog") == ["dog"]


def test_most_used_first(suggester):
    assert suggester.suggest("ca", limit=2) == ["cat", "car"]


def test_capitals(suggester):
    assert suggester.suggest("Do") == ["dog"]
