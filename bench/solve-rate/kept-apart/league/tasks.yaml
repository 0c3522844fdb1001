framework: pytest
tasks:
  both-win:
    request: fix the away side getting three points for a match it lost
    file: league.py
    right: record(away_goals, home_goals)
    wrong: record(home_goals, away_goals)
  frozen-table:
    request: fix the table, it hasn't changed since the match that was rained off
    file: league.py
    right: continue
    wrong: break
