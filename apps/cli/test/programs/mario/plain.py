"""A right program, as a careful student writes it."""

from a1_support import *


def get_position_in_direction(position, direction):
    dx, dy = DIRECTIONS[direction]
    return position[0] + dx, position[1] + dy


def get_tile_at_position(level, position):
    return level[position_to_index(position, level_size(level))]


def get_tile_in_direction(level, position, direction):
    return get_tile_at_position(level, get_position_in_direction(position, direction))


def replace_tile(level, position, tile):
    index = position_to_index(position, level_size(level))
    return level[:index] + tile + level[index + 1:]


def remove_from_level(level, position):
    return replace_tile(level, position, AIR)


def move(level, position, direction):
    position = get_position_in_direction(position, direction)
    if get_tile_at_position(level, position) == WALL:
        while get_tile_at_position(level, position) != AIR:
            position = get_position_in_direction(position, UP)
    while get_tile_in_direction(level, position, DOWN) == AIR:
        position = get_position_in_direction(position, DOWN)
    return position


def print_level(level, position):
    print(replace_tile(level, position, PLAYER))


def attack(level, position):
    for direction, side in (LEFT, "left"), (RIGHT, "right"):
        if get_tile_in_direction(level, position, direction) == MONSTER:
            print(f"Attacking the monster on your {side}!")
            return remove_from_level(level, get_position_in_direction(position, direction))
    print("No monsters to attack!")
    return level


def tile_status(level, position):
    tile = get_tile_at_position(level, position)
    if tile == GOAL:
        print("Congratulations! You finished the level")
    elif tile == MONSTER:
        print("Hit a monster!")
    elif tile in (COIN, CHECKPOINT):
        level = remove_from_level(level, position)
    return tile, level


def main():
    level = load_level(input("Please enter the name of the level file (e.g. level1.txt): "))
    position, score, saved = (0, 1), 0, None
    while True:
        print("Score:", score)
        print_level(level, position)
        action = input("Please enter an action (enter '?' for help): ")
        if action == "q":
            return
        if action == "?":
            print(HELP_TEXT)
        elif action == "a":
            level = attack(level, position)
        elif action == "n" and saved:
            level, position, score = saved
        elif action in (LEFT, RIGHT):
            position = move(level, position, action)
            tile, level = tile_status(level, position)
            if tile == COIN:
                score += 1
            elif tile == CHECKPOINT:
                saved = level, position, score
            elif tile == MONSTER and saved:
                level, position, score = saved
            elif tile in (GOAL, MONSTER):
                return


if __name__ == "__main__":
    main()
