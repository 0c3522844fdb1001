"""A league table: three points for a win and one for a draw."""

from dataclasses import dataclass

# Home team, away team, and the score, which is None for a postponed match.
Match = tuple[str, str, tuple[int, int] | None]


@dataclass
class Row:
    team: str
    points: int = 0
    scored: int = 0
    conceded: int = 0

    def record(self, scored: int, conceded: int) -> None:
        self.scored += scored
        self.conceded += conceded
        if scored > conceded:
            self.points += 3
        elif scored == conceded:
            self.points += 1


def table(matches: list[Match]) -> list[Row]:
    """The teams that have played, by points, then goal difference, then name."""
    rows: dict[str, Row] = {}
    for home, away, score in matches:
        if score is None:
            continue
        home_goals, away_goals = score
        rows.setdefault(home, Row(home)).record(home_goals, away_goals)
        rows.setdefault(away, Row(away)).record(away_goals, home_goals)
    return sorted(rows.values(), key=lambda row: (-row.points, row.conceded - row.scored, row.team))
