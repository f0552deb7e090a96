"""A right program whose numbers, truths and grid are numpy's."""

from itertools import cycle

import numpy as np

STEPS = dict(zip("UDLR", np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])))


def step(grid, place, move, free):
    to = place + STEPS[move]
    is_inside = (to >= 0).all() and (to < np.shape(grid)).all()
    return to if is_inside and grid[to[0]][to[1]] in free else place


class guard:
    def __init__(self, row, col, attack_range, movements):
        self.place, self.range, self.moves = np.array([row, col]), attack_range, cycle(movements)

    def get_location(self):
        return tuple(self.place)

    def move(self, current_grid):
        self.place = step(current_grid, self.place, next(self.moves), " ")
        return self.get_location()

    def enemy_in_range(self, row, col):
        return np.abs(self.place - (row, col)).sum() <= self.range


class game_map:
    def __init__(self, map_file, guard_file):
        self.map = np.array([list(line.rstrip("\n")) for line in open(map_file)])
        self.player = np.argwhere(self.map == "P")[0]
        self.map[self.map == "P"] = " "
        self.guards = [guard(*map(int, line.split()[:3]), line.split()[3:]) for line in open(guard_file)]

    def get_grid(self):
        grid = self.map.copy()
        for each in self.guards:
            grid[each.get_location()] = "G"
        grid[tuple(self.player)] = "P"
        return grid

    def get_guards(self):
        return self.guards

    def update_player(self, direction):
        self.player = step(self.get_grid(), self.player, direction, " E")

    def update_guards(self):
        for each in self.guards:
            each.move(self.get_grid())

    def player_wins(self):
        return self.map[tuple(self.player)] == "E"

    def player_loses(self):
        return np.any([each.enemy_in_range(*self.player) for each in self.guards])
