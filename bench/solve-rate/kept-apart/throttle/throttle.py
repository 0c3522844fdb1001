"""Keeping a client within a rate limit. Times are in seconds."""


class Bucket:
    """Starts full, and gains `rate` tokens a second up to `capacity`."""

    def __init__(self, capacity: int, rate: float, now: float = 0.0) -> None:
        self.capacity = capacity
        self.rate = rate
        self.tokens = float(capacity)
        self.updated = now

    def _refill(self, now: float) -> None:
        elapsed = now - self.updated
        self.tokens = min(self.capacity, self.tokens + elapsed * self.rate)
        self.updated = now

    def take(self, now: float, cost: int = 1) -> bool:
        self._refill(now)
        if self.tokens < cost:
            return False
        self.tokens -= cost
        return True

    def wait(self, now: float, cost: int = 1) -> float:
        """How long until `take` would succeed."""
        self._refill(now)
        return max(0.0, (cost - self.tokens) / self.rate)


def backoff(attempts: int, first: float, longest: float) -> list[float]:
    """The pause after each failed attempt: it doubles until it reaches `longest`."""
    return [min(longest, first * 2**attempt) for attempt in range(attempts)]
