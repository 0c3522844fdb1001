// What the templates know of Python's own names.
import { families } from './template.ts';

export const BUILT_IN =
  /^(min|max|any|all|sum|len|sorted|reversed|list|set|tuple|int|float|round|abs|str|bytes|repr|ord|chr|map|filter|zip|range|enumerate|is(instance|subclass)|(get|has)attr|dict|bin|hex|oct|\w+method|property|\w+Error|StopIteration)$/;

/** Names from the language and its library that are taken for one another. */
export const LIBRARY_NAMES = `
  min max, any all, sum len max, sorted reversed list, list set tuple, int float round, abs int, floor ceil round trunc,
  str repr, ord chr, map filter, zip product zip_longest, range enumerate, isinstance issubclass, getattr hasattr,
  dict OrderedDict, copy deepcopy, sin cos tan, log log2 log10 exp, radians degrees, sqrt isqrt, gcd lcm, mean median,
  permutations combinations product, combinations combinations_with_replacement, takewhile dropwhile, bin hex oct,
  bisect_left bisect_right, insort_left insort_right, heappush heappop, nlargest nsmallest, str bytes, int str,
  append extend insert appendleft add, pop popleft, remove discard pop, add update, sort reverse, index count find,
  get pop setdefault, keys values items, union intersection difference symmetric_difference, issubset issuperset,
  strip lstrip rstrip, lower upper casefold title capitalize, startswith endswith, find rfind, index rindex,
  split rsplit splitlines, partition rpartition, ljust rjust center zfill, removeprefix removesuffix, lstrip removeprefix, rstrip removesuffix, encode decode,
  isdigit isalpha isalnum isspace isdecimal, islower isupper, match search fullmatch, findall finditer, group groups,
  start end span, read readline readlines, load loads, dump dumps, dirname basename, isfile isdir exists, name stem suffix,
  add sub mul truediv floordiv mod pow, lt le gt ge eq ne, and_ or_ xor, seconds days total_seconds, weekday isoweekday,
  year month day, hour minute second, days hours minutes seconds weeks, quote unquote quote_plus, now utcnow,
  IGNORECASE MULTILINE DOTALL, ascii_lowercase ascii_uppercase ascii_letters, staticmethod classmethod property,
  ROUND_HALF_UP ROUND_HALF_EVEN ROUND_DOWN, ValueError TypeError KeyError IndexError AttributeError,
  KeyError LookupError, ValueError ZeroDivisionError StopIteration OSError RuntimeError`;

export const siblings = families(LIBRARY_NAMES);
