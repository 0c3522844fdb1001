from minefield import mines_near, neighbours, reveal
from probing import rng, show

for _ in range(300):
    height, width = rng.randint(1, 7), rng.randint(1, 7)
    board = ["".join(rng.choices(".......*", k=width)) for _ in range(height)]
    cell = rng.randrange(height), rng.randrange(width)
    show(set, sorted(neighbours(board, cell)))
    show(mines_near, board, cell)
    if board[cell[0]][cell[1]] == ".":
        show(reveal, board, cell)
