"""The names that a1.py may import, as the mario exercise gives them."""

from __future__ import annotations

AIR = " "
WALL = "#"
COIN = "$"
MONSTER = "@"
CHECKPOINT = "^"
GOAL = "I"
PLAYER = "*"

RIGHT, LEFT, UP, DOWN = "r", "l", "u", "d"
DIRECTIONS = {RIGHT: (1, 0), LEFT: (-1, 0), UP: (0, 1), DOWN: (0, -1)}

HELP_TEXT = """\
? - Help.
r - Move right.
l - Move left.
a - Attack a monster immediately left or right of the player
n - Reset to the last checkpoint.
q - Quit."""


def load_level(filename: str) -> str:
    """A level file as equally long rows, joined by newlines."""
    with open(filename, encoding="utf-8-sig") as file:
        rows = [line.rstrip() for line in file]
    width = max(map(len, rows))
    return "\n".join(row.ljust(width) for row in rows)


def level_size(level: str) -> tuple[int, int]:
    """The number of rows, and of columns."""
    rows = level.split("\n")
    return len(rows), len(rows[0])


def position_to_index(position: tuple[int, int], size: tuple[int, int]) -> int:
    """Where (x, y) is in a level string. y counts from the bottom."""
    (x, y), (rows, columns) = position, size
    return (rows - 1 - y) * (columns + 1) + x
