"""Drives classes.py as the course's main.py does, with text for a window."""

from run import Run


def prepare(run: Run) -> None:
    """This exercise has no support code."""


def play(run: Run) -> None:
    def show(status: str) -> None:
        rows = ["".join(map(str, row)) for row in game.get_grid()]
        run.shown[-1] += "\n".join([*rows, status, ""]).encode()

    moves = run.console.lines.copy()
    run.console.lines.clear()
    run.shown.append(bytearray())
    game = run.import_program().game_map("map.txt", "guards.txt")
    show("playing")
    for move in moves:
        run.shown.append(bytearray())
        game.update_player(move)
        status = "won" if game.player_wins() else "playing"
        if not game.player_loses():
            game.update_guards()
        show("lost" if game.player_loses() else status)
