"""Search suggestions that ignore letter case and put the most used first."""

from collections.abc import Iterator


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.uses = 0


class Suggester:
    def __init__(self) -> None:
        self.root = Node()

    def record(self, word: str) -> None:
        node = self.root
        for letter in word.lower():
            node = node.children.setdefault(letter, Node())
        node.uses += 1

    def suggest(self, prefix: str, limit: int = 3) -> list[str]:
        """Lower-case words. Those used equally often come in alphabetical order."""
        prefix = prefix.lower()
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return []
            node = node.children[letter]
        ranked = sorted(_words(node, prefix), key=lambda entry: (-entry[1], entry[0]))
        return [word for word, _ in ranked[:limit]]


def _words(node: Node, text: str) -> Iterator[tuple[str, int]]:
    if node.uses:
        yield text, node.uses
    for letter, child in node.children.items():
        yield from _words(child, text + letter)
