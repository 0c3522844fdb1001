"""Usage: python3 main.py "3 + 7 * 2" """

import sys

from pkg.calculator import Calculator
from pkg.render import render


def main(arguments: list[str]) -> int:
    expression = " ".join(arguments)
    try:
        result = Calculator().evaluate(expression)
    except (ValueError, ZeroDivisionError) as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    if result is None:
        print(__doc__, file=sys.stderr)
        return 2
    print(render(expression, result))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
