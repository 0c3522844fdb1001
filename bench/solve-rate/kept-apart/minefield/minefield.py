"""The board of a mine-sweeping game: rows of text in which "*" is a mine."""

Cell = tuple[int, int]


def neighbours(board: list[str], cell: Cell) -> list[Cell]:
    row, column = cell
    height, width = len(board), len(board[0])
    return [
        (r, c)
        for r in range(row - 1, row + 2)
        for c in range(column - 1, column + 2)
        if (r, c) != cell and 0 <= r < height and 0 <= c < width
    ]


def mines_near(board: list[str], cell: Cell) -> int:
    return sum(board[r][c] == "*" for r, c in neighbours(board, cell))


def reveal(board: list[str], start: Cell) -> set[Cell]:
    """The cells that a click on a safe cell opens. It spreads from those with no mine near."""
    opened = {start}
    pending = [start]
    while pending:
        cell = pending.pop()
        if mines_near(board, cell) == 0:
            fresh = set(neighbours(board, cell)) - opened
            opened |= fresh
            pending.extend(fresh)
    return opened
