from bookings import clash, free_slots, merge


def test_clash():
    assert clash((0, 30), (20, 40))
    assert not clash((0, 30), (30, 60))


def test_merge_overlapping():
    assert merge([(60, 90), (0, 30), (20, 45)]) == [(0, 45), (60, 90)]


def test_merge_booking_inside_another():
    assert merge([(0, 120), (30, 60)]) == [(0, 120)]


def test_empty_day_is_free():
    assert free_slots([], 540, 1020, 30) == [(540, 1020)]


def test_free_slots():
    assert free_slots([(540, 600), (630, 700), (710, 900)], 540, 1020, 30) == [(600, 630), (900, 1020)]
