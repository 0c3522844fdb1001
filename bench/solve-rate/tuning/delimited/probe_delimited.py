from delimited import join_fields, split_fields
from probing import rng, show

for _ in range(400):
    fields = ["".join(rng.choices('ab ,;\t"\n', k=rng.randrange(4))) for _ in range(rng.randint(1, 4))]
    separator = rng.choice(",;\t")
    show(join_fields, fields, separator)
    show(split_fields, separator.join('"' + field.replace('"', '""') + '"' for field in fields), separator)
    show(split_fields, join_fields(fields, separator), separator)
