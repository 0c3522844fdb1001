from datetime import date

from workdays import add_months, add_workdays, is_workday


def test_weekend():
    assert is_workday(date(2024, 3, 8))
    assert not is_workday(date(2024, 3, 9))


def test_skips_the_weekend():
    assert add_workdays(date(2024, 3, 7), 3) == date(2024, 3, 12)


def test_skips_holidays():
    assert add_workdays(date(2024, 12, 24), 1, [date(2024, 12, 25), date(2024, 12, 26)]) == date(2024, 12, 27)


def test_add_months_over_new_year():
    assert add_months(date(2023, 11, 15), 3) == date(2024, 2, 15)


def test_add_months_to_a_shorter_month():
    assert add_months(date(2024, 1, 31), 1) == date(2024, 2, 29)
