"""A text buffer with undo and redo."""


class Notepad:
    def __init__(self, text: str = "", depth: int = 100) -> None:
        """Only the latest `depth` edits can be undone."""
        self.text = text
        self.depth = depth
        self._past: list[str] = []
        self._future: list[str] = []

    def insert(self, position: int, text: str) -> None:
        self._edit(self.text[:position] + text + self.text[position:])

    def delete(self, position: int, length: int) -> None:
        self._edit(self.text[:position] + self.text[position + length :])

    def undo(self) -> bool:
        if not self._past:
            return False
        self._future.append(self.text)
        self.text = self._past.pop()
        return True

    def redo(self) -> bool:
        if not self._future:
            return False
        self._past.append(self.text)
        self.text = self._future.pop()
        return True

    def _edit(self, text: str) -> None:
        self._past.append(self.text)
        if len(self._past) > self.depth:
            self._past.pop(0)
        self._future.clear()
        self.text = text
