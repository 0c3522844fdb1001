from league import table


def points(matches):
    return [(row.team, row.points) for row in table(matches)]


def test_draw():
    assert points([("Reds", "Blues", (1, 1))]) == [("Blues", 1), ("Reds", 1)]


def test_win():
    assert points([("Reds", "Blues", (2, 0))]) == [("Reds", 3), ("Blues", 0)]


def test_goal_difference():
    assert table([("Blues", "Greens", (1, 0)), ("Reds", "Greens", (4, 0))])[0].team == "Reds"


def test_postponed_match():
    matches = [("Reds", "Blues", (0, 0)), ("Reds", "Greens", None), ("Blues", "Reds", (2, 2))]
    assert points(matches) == [("Blues", 2), ("Reds", 2)]
