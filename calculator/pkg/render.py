"""Draws an expression and its result in a box."""


def render(expression: str, result: float) -> str:
    lines = [expression, f"= {result + 0.0:.15g}"]
    width = max(len(line) for line in lines)
    rule = "─" * (width + 2)
    body = [f"│ {line:<{width}} │" for line in lines]
    return "\n".join([f"┌{rule}┐", *body, f"└{rule}┘"])
