"""A right program. Setting MISTAKE switches on one wrong reading of the rules."""

import math

MISTAKE = None
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def wrong(name):
    return name == MISTAKE


def ahead(grid, place, move, who):
    """The next cell, and its tile."""
    down, across = STEPS[move]
    row, col = place[0] + (-down if wrong("up and down are swapped") else down), place[1] + across
    if wrong(f"the {who} wraps past the top and left"):
        row, col = 11 if row < 0 else row, 15 if col < 0 else col
    if wrong(f"the {who} wraps past the bottom and right") and row >= 0 and col >= 0:
        row, col = row % 12, col % 16
    return (row, col), grid[row][col] if 0 <= row < 12 and 0 <= col < 16 else None


class guard:
    def __init__(self, row, col, attack_range, movements):
        self.place, self.range, self.moves, self.made = (row, col), attack_range, movements, 0
        self.home = self.place
        self.round = len(movements)

    def get_location(self):
        if wrong("a location is reversed"):
            return self.place[::-1]
        return list(self.place) if wrong("a location is a list") else self.place

    def move(self, current_grid):
        index = self.made % self.round
        if wrong("a patrol stops at its end") and self.made >= self.round:
            return self.place
        if wrong("a patrol turns back at its end") and self.made // self.round % 2:
            index = self.round - 1 - index
        if wrong("a patrol starts at its second move"):
            index = (index + 1) % self.round
        to, tile = ahead(current_grid, self.place, self.moves[index], "guard")
        passes = {"#": "walls", "E": "the exit", "G": "guards", "P": "the player"}.get(tile)
        free = tile == " " or wrong(f"guards walk through {passes}")
        if free:
            self.place = to
        if free or not wrong("a blocked guard tries its move again"):
            self.made += 1
        return None if wrong("move returns nothing") else self.place

    def enemy_in_range(self, row, col):
        place = self.home if wrong("range is measured from the start") else self.place
        down, across = row - place[0], col - place[1]
        far, wide = abs(down), abs(across)
        facing = STEPS[self.moves[self.made % self.round]]
        return {
            "range is a square": max(far, wide) <= self.range,
            "range is a circle": math.hypot(far, wide) <= self.range,
            "range is a cross": far * wide == 0 and far + wide <= self.range,
            "range leaves out its end": far + wide < self.range,
            "range is one too long": far + wide <= self.range + 1,
            "distance is signed": down + across <= self.range,
            "a guard sees only ahead": facing[0] * down + facing[1] * across >= 0 and far + wide <= self.range,
        }.get(MISTAKE, far + wide <= self.range)


class game_map:
    def __init__(self, map_file, guard_file):
        with open(map_file) as file:
            text = file.read()
        self.player, self.exit = (divmod(text.index(mark), 17) for mark in "PE")
        self.rows = text.replace("P", " ").splitlines()
        with open(guard_file) as file:
            self.guards = [guard(*map(int, words[:3]), words[3:]) for words in map(str.split, file)]
        for each in self.guards:
            if wrong("all guards have the first range"):
                each.range = self.guards[0].range
            if wrong("guards share one index"):
                each.round = min(each.round, self.guards[0].round)
        self.shot_at_start = wrong("the start is checked") and self.is_shot()
        self.bumped = self.guards_moved = False
        self.shot_before = False

    def draw(self, places):
        grid = [list(row) for row in self.rows]
        for row, col in places:
            grid[row][col] = "G"
        if not (self.player == self.exit and wrong("E hides P")):
            grid[self.player[0]][self.player[1]] = "P"
        return grid

    def get_grid(self):
        return self.draw(each.place for each in self.guards)

    def get_guards(self):
        return self.guards[::-1] if wrong("get_guards has another order") else self.guards

    def update_player(self, direction):
        if wrong("guards move first"):
            self.move_guards()
        to, tile = ahead(self.get_grid(), self.player, direction, "player")
        passes = {"#": "walls", "G": "guards"}.get(tile)
        self.bumped = tile not in (" ", "E") and not wrong(f"the player walks through {passes}")
        if not self.bumped:
            self.player = to
        self.guards_moved = False
        self.shot_before = self.is_shot()

    def update_guards(self):
        self.guards_moved = True
        if wrong("guards move first") or (self.bumped and wrong("a blocked move is free")):
            return
        if not (self.player_wins() and wrong("the exit wins at once")):
            self.move_guards()

    def move_guards(self):
        before = self.get_grid()
        order = self.guards[::-1] if wrong("guards move in reverse order") else self.guards
        if wrong("guards move in reading order"):
            order = sorted(order, key=lambda each: each.place)
        for index, each in enumerate(order):
            blocking = order[:index] if wrong("only guards that have moved block") else order
            grid = self.draw(other.place for other in blocking)
            each.move(before if wrong("guards are blocked by where others stood") else grid)

    def player_wins(self):
        return self.player == self.exit

    def is_shot(self):
        shooters = {
            "only the first guard shoots": self.guards[:1],
            "only the last guard shoots": self.guards[-1:],
        }.get(MISTAKE, self.guards)
        if wrong("walls give cover"):
            shooters = [each for each in shooters if self.rows[each.place[0] - 1][each.place[1]] != "#"]
        return any(each.enemy_in_range(*self.player) for each in shooters)

    def player_loses(self):
        if self.player_wins() and wrong("the exit wins at once"):
            return False
        if self.player_wins() and self.guards_moved and wrong("the exit beats a last shot"):
            return False
        if wrong("range counts only after the guards move") and not self.guards_moved:
            return False
        if wrong("range counts only before the guards move"):
            return self.shot_before
        return self.shot_at_start or self.is_shot()
