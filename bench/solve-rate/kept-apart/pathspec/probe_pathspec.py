import operator

from pathspec import GitIgnoreSpec, PathSpec
from probing import rng, show

SEGMENTS = ["a", "b", "*", "**", "**", "*.py", "c+", "(d)", "?", "[ab]"]
NAMES = ["a", "b", "x.py", "happy", "c+", "cc", "(d)", "d"]


def pattern():
    return (
        rng.choice(["", "", "/", "!"])
        + "/".join(rng.choices(SEGMENTS, k=rng.randint(1, 4)))
        + rng.choice(["", "", "/"])
    )


for _ in range(400):
    lines = [pattern() for _ in range(rng.randint(1, 3))]
    paths = ["/".join(rng.choices(NAMES, k=rng.randint(1, 4))) for _ in range(20)]
    show(PathSpec.from_lines("gitwildmatch", lines).match_files, paths)
    show(GitIgnoreSpec.from_lines(lines).match_files, paths)
    for combine in [operator.add, operator.iadd]:
        first, second = PathSpec.from_lines("gitwildmatch", lines), PathSpec.from_lines("gitwildmatch", [pattern()])
        both = combine(first, second)
        print(both is first, len(first), len(second), list(both.match_files(paths)))
