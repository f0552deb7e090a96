"""Learns prisons from the oracle on a training set, and is tested on levels that it has never seen.

The policy is as simple as can be: a softmax over a sum of weights, one for each cell in view, its
code, and the action. It has no memory, and cannot see a far exit, so there is much to improve.
"""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import tileturn
from numpy.typing import NDArray

VIEW, LEARNING_RATE = 9, 0.2
CELLS = np.arange(VIEW * VIEW)
random = np.random.default_rng(1)
weights = np.zeros((len(CELLS), 32, 4))


def generate(folder: str, split: str, count: int) -> Path:
    path = Path(folder, f"{split}.jsonl")
    words = f"generate prison --count {count} --jsonl --quick --split {split} --seed 1".split()
    path.write_bytes(subprocess.check_output([*tileturn.command(), *words]))
    return path


def policy(observations: NDArray[np.uint8]) -> Any:
    """For each game, the chance of each action."""
    odds = np.exp(weights[CELLS, observations.reshape(-1, len(CELLS))].sum(axis=1))
    return odds / odds.sum(axis=1, keepdims=True)


def choose(odds: Any) -> Any:
    return (odds / random.exponential(size=odds.shape)).argmax(axis=1)


def train(levels: Path) -> None:
    squares = np.ones_like(weights)  # Adagrad: a weight that has moved much moves less.
    with tileturn.Games("prison", levels=levels, count=64, view=VIEW, max_turns=60) as games:
        seen = games.reset(seed=1).observations
        for _ in range(800):
            best = games.oracle().best_actions
            # Where no win is left, no action is best, and the error is 0.
            error = best - policy(seen) * best.sum(axis=1, keepdims=True)
            gradient = np.zeros_like(weights)
            np.add.at(gradient, (CELLS, seen.reshape(-1, len(CELLS))), error[:, None])
            squares += gradient**2
            weights[:] += LEARNING_RATE * gradient / np.sqrt(squares)
            # It mostly follows the oracle, and strays enough to learn the way back.
            seen = games.step(choose(best + 0.05)).observations


def test(levels: Path, count: int) -> str:
    """Plays each level once, for up to 200 turns, leaning to the policy's likeliest moves."""
    with tileturn.Games("prison", levels=levels, count=count, view=VIEW) as games:
        turn = games.reset(levels=range(count))
        won, is_over = np.zeros((2, count), bool)
        for _ in range(200):
            turn = games.step(choose(policy(turn.observations) ** 2))
            won |= turn.won & ~is_over
            is_over |= turn.terminated
    return f"won {won.sum()} of {count} test levels"


with tempfile.TemporaryDirectory() as folder:
    training_set, test_set = generate(folder, "train", 600), generate(folder, "test", 300)
    # With no weights yet, every action is as likely as any other.
    print("A random player", test(test_set, 300))
    train(training_set)
    print("The learner", test(test_set, 300))
