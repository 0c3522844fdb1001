import itertools

import cachetools
from probing import rng, show


def caches(**options):
    yield cachetools.FIFOCache(8, **options)
    yield cachetools.LRUCache(8, **options)
    yield cachetools.LFUCache(8, **options)
    yield cachetools.TTLCache(8, ttl=60, timer=itertools.count().__next__, **options)


for cache in [*caches(), *caches(getsizeof=len)]:
    for _ in range(400):
        key = rng.randrange(12)
        store = (cache.__setitem__, key, "x" * rng.choice([1, 1, 1, 2, 3, 7, 9]))
        show(*rng.choice([store, store, store, (cache.get, key), (cache.__getitem__, key), (cache.pop, key, None)]))
        print(sorted(cache), cache.currsize)
