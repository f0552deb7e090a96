"""Prints the median seconds that one game's step of random play takes from Python.

Its arguments are `vector GAME SET`, `single GAME SET`, `numpy GAME SET` or `minigrid`.
"""

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import tileturn

COUNT, VIEW, MAX_TURNS, ROUNDS = 1024, 7, 200, 9
random = np.random.default_rng()


def seconds_each(step: Callable[[Any], object], steps: int, count: int, moves: int) -> float:
    """Actions are drawn beforehand. The first rounds, which warm up, do not move the median."""
    times = []
    for _ in range(ROUNDS):
        actions = random.integers(moves, size=(steps, count))
        began = time.perf_counter()
        for batch in actions:
            step(batch)
        times.append((time.perf_counter() - began) / steps / count)
    return statistics.median(times)


def single(env: Any, moves: int) -> float:
    def step(actions: Any) -> None:
        _, _, terminated, truncated, _ = env.step(actions[0])
        if terminated or truncated:
            env.reset()

    env.reset()
    return seconds_each(step, 2000, 1, moves)


def measure(way: str, game: str = "", levels: str = "") -> float:
    if way == "numpy":
        games = tileturn.Games(game, levels=levels, count=COUNT, view=VIEW, max_turns=MAX_TURNS)
        return seconds_each(games.step, 500, COUNT, 4)

    import gymnasium

    if way == "minigrid":
        # Its quickest room, seen 7×7, and only its three actions that move.
        return single(gymnasium.make("minigrid:MiniGrid-Empty-8x8-v0"), 3)
    name = f"Tileturn/{game.title()}-v0"
    options: dict[str, Any] = {"levels": levels, "view": VIEW, "max_episode_steps": MAX_TURNS}
    if way == "single":
        return single(gymnasium.make(name, **options), 4)
    envs: Any = gymnasium.make_vec(name, COUNT, **options)
    envs.reset()
    return seconds_each(envs.step, 500, COUNT, 4)


print(measure(*sys.argv[1:]))
