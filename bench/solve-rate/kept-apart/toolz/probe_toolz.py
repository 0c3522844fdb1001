import operator

import toolz
from probing import rng, show


def peeked(count, items):
    head, rest = toolz.peekn(count, items)
    return head, list(rest)


NESTED = {"a": {"a": {"a": 1, "b": {"c": 2}}, "b": {}}, "b": {"c": 3}}

for _ in range(200):
    numbers = rng.choices(range(-6, 12), k=rng.randrange(9))
    size = rng.randint(1, 4)
    key = rng.choice([abs, str, bool, lambda n: n % 3])
    show(toolz.unique, numbers)
    show(toolz.unique, numbers, key=key)
    show(toolz.groupby, key, numbers)
    show(toolz.reduceby, key, rng.choice([operator.add, operator.sub, max]), numbers)
    show(toolz.reduceby, key, operator.add, numbers, 100)
    show(peeked, size, numbers)
    show(peeked, size, iter(numbers))
    for function in [toolz.take, toolz.drop, toolz.tail, toolz.partition_all, toolz.sliding_window]:
        show(function, size, numbers)
    show(toolz.assoc_in, NESTED, rng.choices("abc", k=size), size)
    show(toolz.update_in, NESTED, rng.choices("abc", k=size), repr, "default")
