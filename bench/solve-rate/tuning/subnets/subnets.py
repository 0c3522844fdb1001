"""Arithmetic on IPv4 addresses and CIDR blocks."""


def to_number(address: str) -> int:
    octets = [int(part) for part in address.split(".")]
    if len(octets) != 4 or any(octet not in range(256) for octet in octets):
        raise ValueError(f"not an IPv4 address: {address}")
    number = 0
    for octet in octets:
        number = number << 8 | octet
    return number


def to_address(number: int) -> str:
    return ".".join(str(number >> shift & 0xFF) for shift in (24, 16, 8, 0))


def bounds(block: str) -> tuple[str, str]:
    """The first and the last address of a block such as "10.0.0.0/8"."""
    address, length = block.split("/")
    host_bits = (1 << (32 - int(length))) - 1
    first = to_number(address) & ~host_bits
    return to_address(first), to_address(first | host_bits)


def contains(block: str, address: str) -> bool:
    first, last = bounds(block)
    return to_number(first) <= to_number(address) <= to_number(last)


def in_order(addresses: list[str]) -> list[str]:
    """Each address once, lowest first."""
    return sorted(set(addresses), key=to_number)
