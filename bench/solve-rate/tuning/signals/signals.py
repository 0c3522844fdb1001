"""Named events and the handlers that listen to them."""

from collections.abc import Callable

Handler = Callable[..., object]


class Signals:
    def __init__(self) -> None:
        self._handlers: dict[str, list[Handler]] = {}

    def on(self, event: str, handler: Handler) -> None:
        self._handlers.setdefault(event, []).append(handler)

    def off(self, event: str, handler: Handler) -> bool:
        """Whether the handler was listening."""
        try:
            self._handlers[event].remove(handler)
        except (KeyError, ValueError):
            return False
        return True

    def once(self, event: str, handler: Handler) -> None:
        def wrapper(*args: object, **kwargs: object) -> object:
            self.off(event, wrapper)
            return handler(*args, **kwargs)

        self.on(event, wrapper)

    def emit(self, event: str, *args: object, **kwargs: object) -> list[object]:
        """Calls the handlers in the order in which they were added, and collects their answers."""
        handlers = tuple(self._handlers.get(event, ()))
        return [handler(*args, **kwargs) for handler in handlers]
