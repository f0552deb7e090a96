# A right program in another style: globals, named tuples, its own reading and writing, pauses,
# trimmed rows, a bare except, no guard around main, and quit() at the end.
import sys
import time
from collections import namedtuple

import a1_support as support

Point = namedtuple("Point", "x y")
score = 0
saves = []


def rows_of(level):
    return [list(row) for row in reversed(level.split("\n"))]


def drawn(level, position, tile):
    rows = rows_of(level)
    rows[position[1]][position[0]] = tile
    return "\n".join("".join(row) for row in reversed(rows))


def get_position_in_direction(position, direction):
    return Point(*map(sum, zip(position, support.DIRECTIONS[direction])))


def get_tile_at_position(level, position):
    return rows_of(level)[position[1]][position[0]]


def get_tile_in_direction(level, position, direction):
    return get_tile_at_position(level, get_position_in_direction(position, direction))


def remove_from_level(level, position):
    return drawn(level, position, " ")


def move(level, position, direction):
    x, y = get_position_in_direction(position, direction)
    column = "".join(row[x] for row in rows_of(level))
    return Point(x, column.index(" ", y) if column[y] == "#" else len(column[:y].rstrip()))


def print_level(level, position):
    for row in drawn(level, position, "*").split("\n"):
        sys.stdout.write(row.rstrip() + "\n")


def attack(level, position):
    x, y = position
    for dx, side in {-1: "left", 1: "right"}.items():
        if get_tile_at_position(level, (x + dx, y)) == "@":
            print("Attacking the monster on your", side + "!")
            return remove_from_level(level, (x + dx, y))
    print("No monsters to attack!   ")
    return level


def tile_status(level, position):
    tile = get_tile_at_position(level, position)
    words = {"I": "Congratulations! You finished the level\n", "@": "Hit a monster!\n"}
    print(words.get(tile, ""), end="")
    return tile, remove_from_level(level, position) if tile in "$^" else level


def ask(prompt):
    print(prompt, end="", flush=True)
    return sys.stdin.readline().strip()


def main():
    global score
    while True:
        try:
            level = support.load_level(ask("Please enter the name of the level file (e.g. level1.txt):"))
            break
        except:
            print("Try again.")
    here = Point(0, 1)
    while True:
        print("Score: %d" % score)
        print_level(level, here)
        print("debug:", here, file=sys.stderr)
        time.sleep(0.5)
        action = ask("Please enter an action (enter '?' for help): ")
        tile = None
        if action in "rl":
            here = move(level, here, action)
            tile, level = tile_status(level, here)
            score += tile == "$"
        if tile == "^":
            saves.append((level, here, score))
        if action == "q" or tile == "I" or (tile == "@" and not saves):
            quit()
        if tile == "@" or action == "n":
            level, here, score = saves[-1]
        if action == "a":
            level = attack(level, here)
        if action == "?":
            print(support.HELP_TEXT)


main()
