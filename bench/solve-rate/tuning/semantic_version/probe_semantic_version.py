from probing import rng, show
from semantic_version import NpmSpec, SimpleSpec, Version, compare


def text():
    return ".".join(rng.choices(["0", "1", "2", "10"], k=3)) + rng.choice(
        ["", "", "-rc.2", "-rc.10", "-rc.x", "-9", "-100"]
    )


for _ in range(300):
    version = Version(text())
    for method in [version.next_major, version.next_minor, version.next_patch]:
        show(method)
    show(compare, f"1.0.0-a.{rng.randrange(120)}", f"1.0.0-a.{rng.randrange(120)}")
    versions = [Version(text()) for _ in range(rng.randrange(8))]
    show(sorted, versions)
    spec = rng.choice([SimpleSpec, NpmSpec])(rng.choice([">=", "<", "^", "~"]) + text())
    show(spec.filter, versions)
    show(spec.select, versions)
