import pytest
from paging import links, page, page_count


@pytest.mark.parametrize(("total", "pages"), [(0, 1), (10, 1), (18, 2), (21, 3)])
def test_page_count(total, pages):
    assert page_count(total, 10) == pages


def test_page():
    assert page("abcdef", 2, 2) == ["c", "d"]


def test_page_out_of_range():
    with pytest.raises(IndexError):
        page("abcdef", 4, 2)


def test_links_of_a_short_list():
    assert links(1, 2) == [1, 2]


def test_links_in_the_middle():
    assert links(10, 20) == [1, None, 8, 9, 10, 11, 12, None, 20]
