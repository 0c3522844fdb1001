"""Evaluates arithmetic with + - * / and parentheses."""

import operator
import re
from collections import deque
from collections.abc import Callable

OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2}
TOKEN = re.compile(r"\d*\.?\d+|\S")


class Calculator:
    def evaluate(self, expression: str) -> float | None:
        """Returns None for a blank expression and raises ValueError for a bad one."""
        tokens = deque(TOKEN.findall(expression))
        if not tokens:
            return None
        value = self._expression(tokens, 0)
        if tokens:
            raise ValueError(f"unexpected {tokens[0]!r}")
        return value

    def _expression(self, tokens: deque[str], floor: int) -> float:
        value = self._operand(tokens)
        while tokens and PRECEDENCE.get(tokens[0], 0) > floor:
            symbol = tokens.popleft()
            right = self._expression(tokens, PRECEDENCE[symbol])
            value = OPERATORS[symbol](value, right)
        return value

    def _operand(self, tokens: deque[str]) -> float:
        if not tokens:
            raise ValueError("a number is missing at the end")
        token = tokens.popleft()
        if token == "-":
            return -self._operand(tokens)
        if token == "(":
            value = self._expression(tokens, 0)
            if not tokens or tokens.popleft() != ")":
                raise ValueError("a closing parenthesis is missing")
            return value
        if not token[-1].isdecimal():
            raise ValueError(f"unexpected {token!r}")
        return float(token)
