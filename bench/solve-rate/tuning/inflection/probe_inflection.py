import inflection
from probing import rng, show

WORDS = ["Order", "item", "HTTP", "v2", "X9", "90", "crème", "Ångström", "ﬁle", "m²", "Person", "sheep", "box", "id"]
NAMES = [
    "camelize",
    "dasherize",
    "humanize",
    "parameterize",
    "pluralize",
    "singularize",
    "tableize",
    "titleize",
    "transliterate",
    "underscore",
]

for number in [*range(-130, 330), *range(1000, 1125)]:
    show(inflection.ordinalize, number)
for _ in range(200):
    text = rng.choice(["", "", "_", " ", "-"]).join(rng.choices(WORDS, k=rng.randint(1, 3)))
    for name in NAMES:
        show(getattr(inflection, name), text)
