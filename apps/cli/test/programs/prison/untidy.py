# A right program in another style: one grid that is drawn on, prints everywhere, None for false,
# and a test left at the bottom.


class guard:
    def __init__(self, row, col, attack_range, movements):
        self.row, self.col, self.reach = int(row), int(col), int(attack_range)
        self.movements = movements

    def get_location(self):
        return self.row, self.col

    def move(self, current_grid):
        self.movements.append(self.movements.pop(0))
        print("moving", self.movements[-1])
        row, col = beside(self.row, self.col, self.movements[-1])
        if current_grid[row][col] == " ":
            current_grid[self.row][self.col] = " "
            self.row, self.col = row, col
        current_grid[self.row][self.col] = "G"
        return self.get_location()

    def enemy_in_range(self, enemy_row, enemy_col):
        if abs(enemy_row - self.row) + abs(enemy_col - self.col) <= self.reach:
            return True


def beside(row, col, move):
    row += (move == "D") - (move == "U")
    col += (move == "R") - (move == "L")
    return min(max(row, 0), 11), min(max(col, 0), 15)


class game_map:
    def __init__(self, map_file, guard_file):
        self.grid = [list(line) for line in open(map_file).read().split("\n")]
        self.guards = []
        for line in open(guard_file).read().split("\n"):
            words = line.split(" ")
            self.guards.append(guard(words[0], words[1], words[2], words[3:]))
            self.grid[int(words[0])][int(words[1])] = "G"
        for row in self.grid:
            print("".join(row))

    def find(self, mark):
        for row, tiles in enumerate(self.grid):
            if mark in tiles:
                return row, tiles.index(mark)

    def get_grid(self):
        return self.grid

    def get_guards(self):
        return self.guards

    def update_player(self, direction):
        row, col = self.find("P")
        new_row, new_col = beside(row, col, direction)
        if self.grid[new_row][new_col] in " E":
            self.grid[row][col], self.grid[new_row][new_col] = " ", "P"

    def update_guards(self):
        for each in self.guards:
            each.move(self.grid)

    def player_wins(self):
        return not self.find("E")

    def player_loses(self):
        for each in self.guards:
            if each.enemy_in_range(*self.find("P")):
                return True


print(game_map("map.txt", "guards.txt").get_guards())
