"""Due dates. The working week is Monday to Friday."""

import calendar
from collections.abc import Collection
from datetime import date, timedelta


def is_workday(day: date, holidays: Collection[date] = ()) -> bool:
    return day.weekday() < 5 and day not in holidays


def add_workdays(start: date, count: int, holidays: Collection[date] = ()) -> date:
    """A negative count goes back in time."""
    step = timedelta(days=1 if count > 0 else -1)
    day = start
    remaining = abs(count)
    while remaining:
        day += step
        if is_workday(day, holidays):
            remaining -= 1
    return day


def add_months(start: date, months: int) -> date:
    """The same day of the month, or the last day of a month that is too short."""
    year, index = divmod(start.year * 12 + start.month - 1 + months, 12)
    month = index + 1
    last = calendar.monthrange(year, month)[1]
    return date(year, month, min(start.day, last))
