"""A right program. Setting MISTAKE switches on one wrong reading of the rules."""

from a1_support import *

MISTAKE = None
ITEMS = {COIN: "coin", MONSTER: "monster", CHECKPOINT: "checkpoint", GOAL: "goal"}
removed = set()


def wrong(name):
    return name == MISTAKE


def wrong_about(tile, name):
    return wrong(f"{ITEMS.get(tile)} {name}")


def get_position_in_direction(position, direction):
    dx, dy = DIRECTIONS[direction]
    x, y = position[0] + dx, position[1] + dy
    if wrong("up is down"):
        y = position[1] - dy
    if wrong("positions stop at 0"):
        x, y = max(x, 0), max(y, 0)
    return [x, y] if wrong("a position is a list") else (x, y)


def tile_at(level, x, y):
    return level[position_to_index((x, y), level_size(level))]


def put(level, position, tile):
    index = position_to_index(position, level_size(level))
    return level[:index] + tile + level[index + 1:]


def get_tile_at_position(level, position):
    if wrong("a position is reversed"):
        position = position[::-1]
    return tile_at(level, *position)


def get_tile_in_direction(level, position, direction):
    return tile_at(level, *get_position_in_direction(position, direction))


if wrong("a function is missing"):
    del get_tile_in_direction


def remove_from_level(level, position):
    if wrong("every tile of that kind is removed"):
        return level.replace(tile_at(level, *position), AIR)
    return put(level, position, AIR)


def climb(level, position, x, y):
    if wrong("a ceiling stops a climb") and tile_at(level, position[0], y + 1) == WALL:
        return position
    if wrong("walls cannot be climbed leftward") and x < position[0]:
        return position
    if wrong("a climb goes above the highest wall"):
        y = max(up for up in range(level_size(level)[0]) if tile_at(level, x, up) == WALL)
    while tile_at(level, x, y) != AIR and not wrong_about(tile_at(level, x, y), "stops a climb"):
        y += 1
    if wrong("only walls of one cell can be climbed") and y > position[1] + 1:
        return position
    return x, y


def move(level, position, direction):
    if wrong("only left and right are moves") and direction in "ud":
        return position
    dx, dy = DIRECTIONS[direction]
    x, y = position[0] + dx, position[1] + dy
    if tile_at(level, x, y) == WALL:
        return climb(level, position, x, y)
    if wrong_about(tile_at(level, x, y), "catches a player in mid-air"):
        return x, y
    if wrong("a fall passes through platforms"):
        return x, min(up for up in range(y + 1) if tile_at(level, x, up) != WALL)
    while (x, y - 1) not in removed and (
        tile_at(level, x, y - 1) == AIR or wrong_about(tile_at(level, x, y - 1), "is no floor")
    ):
        y -= 1
        if wrong("a fall takes one cell a move"):
            break
    return x, y


def print_level(level, position):
    shown = put(level, position, PLAYER)
    print(shown)
    return shown if wrong("print_level returns the level") else None


def attack(level, position):
    aims = [(-1, 0, "left"), (1, 0, "right")]
    if wrong("an attack tries the right first"):
        aims.reverse()
    if wrong("an attack only goes right"):
        del aims[0]
    if wrong("an attack names the other side"):
        aims = [(-1, 0, "right"), (1, 0, "left")]
    for reach, aim in {"two cells": (2, 0), "up": (0, 1), "down": (0, -1), "diagonally": (1, 1)}.items():
        if wrong(f"an attack reaches {reach}"):
            aims.append((*aim, "right"))
    prey = "@$^" if wrong("an attack removes any item") else "@"
    aims = [(position[0] + dx, position[1] + dy, side) for dx, dy, side in aims]
    hits = [(x, y, side) for x, y, side in aims if tile_at(level, x, y) in prey]
    if not hits and not wrong("a miss is silent"):
        print("No monsters to attack!")
    for x, y, side in hits if wrong("an attack hits both sides") else hits[:1]:
        print(f"Attacking the monster on your {side}!")
        level = put(level, (x, y), AIR)
        if wrong("items fall"):
            level = put(put(level, (x, y), tile_at(level, x, y + 1)), (x, y + 1), AIR)
    return level


def tile_status(level, position):
    x, y = position
    tile = tile_at(level, x, y)
    if wrong("the monster underfoot kills") and y > 0 and tile_at(level, x, y - 1) == MONSTER:
        tile = MONSTER
    if tile == GOAL:
        print("Congratulations! You finished the level")
    elif tile == MONSTER:
        print("Hit a monster!")
    elif tile in (COIN, CHECKPOINT) and not wrong_about(tile, "is not removed"):
        level = put(level, position, AIR)
        if wrong("what is gone is still a floor"):
            removed.add(position)
    return tile, level


def restore(saved, now, start, how):
    level, position, score = saved
    level = "".join(
        new if wrong_about(old, f"stays gone after {how}") else old for old, new in zip(level, now)
    )
    if wrong("dying brings the checkpoint back"):
        level = put(level, position, CHECKPOINT)
    if wrong("dying returns to the start"):
        position = (0, 1)
    if wrong("dying sets the score to 0"):
        score = 0
    return start if wrong("dying brings back the whole level") else level, position, score


def main():
    name = input("Please enter the name of the level file (e.g. level1.txt): ")
    level = start = load_level("level1.txt" if wrong("the level is always the first") else name)
    position, score, saved, action = (0, 1), 0, None, None
    while True:
        if not (action == "?" and wrong("the level is not shown after the help")):
            print("Score:", score)
            print_level(level, position)
        if action == "q":
            return
        action = input("Please enter an action (enter '?' for help): ")
        if action == "q" and not wrong("the level is shown after quitting"):
            return
        if action == "?" and not wrong("there is no help"):
            print(HELP_TEXT)
        elif action == "n" and saved:
            level, position, score = restore(saved, level, start, "n")
        elif action == "a":
            level, before = attack(level, position), level
            if level != before and wrong("a monster scores"):
                score += 1
            if level != before and wrong("an attack moves the player"):
                position = move(level, position, RIGHT)
        elif action in (LEFT, RIGHT):
            position = move(level, position, action)
            if saved and tile_at(level, *position) == MONSTER and wrong("a saved death is silent"):
                tile = MONSTER
            else:
                tile, level = tile_status(level, position)
            if tile == COIN or (tile == CHECKPOINT and wrong("a checkpoint scores")):
                score += 1
            if tile == COIN and wrong("a coin ends the game"):
                return
            if tile == CHECKPOINT and not (saved and wrong("the first checkpoint counts")):
                saved = None if wrong("there are no checkpoints") else (level, position, score)
            if tile == GOAL and not wrong("play goes on after the goal"):
                return
            if tile == MONSTER and saved:
                level, position, old_score = restore(saved, level, start, "death")
                score = score if wrong("dying keeps the score") else old_score
                saved = None if wrong("a checkpoint works once") else saved
            elif tile == MONSTER and not wrong("play goes on after a death"):
                return


if __name__ == "__main__":
    main()
