"""One record of delimited text, with double quotes around fields that need them."""

QUOTE = '"'


def join_fields(fields: list[str], separator: str = ",") -> str:
    return separator.join(_quoted(field, separator) for field in fields)


def _quoted(field: str, separator: str) -> str:
    if separator in field or QUOTE in field or "\n" in field:
        return QUOTE + field.replace(QUOTE, QUOTE * 2) + QUOTE
    return field


def split_fields(record: str, separator: str = ",") -> list[str]:
    """The reverse of `join_fields`. A quote that is never closed is a ValueError."""
    fields = []
    current = ""
    inside = False
    previous = ""
    for char in record:
        if char == QUOTE:
            if not inside and previous == QUOTE:
                current += QUOTE
            inside = not inside
        elif char == separator and not inside:
            fields.append(current)
            current = ""
        else:
            current += char
        previous = char
    if inside:
        raise ValueError("unclosed quote")
    return [*fields, current]
