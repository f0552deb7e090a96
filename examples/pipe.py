"""Plays mario through a pipe: it heads for the goal, and attacks what stands in the way.

Its arguments are the command that starts Tileturn, which is `tileturn` unless given.
"""

import json
import subprocess
import sys

COMMAND = sys.argv[1:] or ["tileturn"]


def find(board, tile):
    """The row and column of the first such tile."""
    return next((row, line.index(tile)) for row, line in enumerate(board) if tile in line)


def choose(board):
    row, column = find(board, "*")
    ahead = 1 if find(board, "I")[1] >= column else -1
    if board[row][column + ahead : column + ahead + 1] == "@":
        return "a"
    return "r" if ahead == 1 else "l"


def play(level):
    words = [*COMMAND, "play", "mario", str(level), "--json"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:

        def send(line):
            print(line, file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        turn = send("?")  # Asks for the board, and plays no move.
        moves = ""
        while turn["status"] == "playing" and len(moves) < 200:
            turn = send(choose(turn["board"]))
            moves += turn["move"]
    print(f"Level {level}: {turn['status']} after {moves}")


play(1)
play(2)
