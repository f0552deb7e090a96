"""Many games stepped together, as numpy arrays."""

import json
import operator
import os
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .connection import Connection, TileturnError

PROTOCOL = 1


class Turn(NamedTuple):
    """What a step or a reset gave, by game. No later call overwrites these arrays."""

    observations: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    won: NDArray[np.bool_]
    levels: NDArray[np.int32]
    """The index of the level that each observation shows."""
    final_observations: NDArray[np.uint8]
    """Only for the games that ended, in their order: what the player saw last."""


class Advice(NamedTuple):
    """What the oracle says, by game."""

    moves_to_win: NDArray[np.int32]
    """The length of a shortest win; -1 if no win is left, and -2 if it is not known."""
    best_actions: NDArray[np.bool_]
    """A column for each action: whether it begins a shortest win."""


class Games:
    """A batch of `count` games of "mario" or "prison".

    `levels` is the path of a level set, or any other pack; without it, the campaign. The other
    options are those of the engines' `./env`, but for the seed, which `reset` takes.
    """

    def __init__(
        self,
        game: str,
        *,
        levels: str | os.PathLike[str] | None = None,
        count: int = 1,
        view: int | None = None,
        max_turns: int | None = None,
        rewards: Mapping[str, float] | None = None,
        autoreset: Literal["same-step", "next-step"] = "same-step",
        cache_bytes: int | None = None,
        max_states: int | None = None,
    ) -> None:
        if autoreset not in ("same-step", "next-step"):
            raise ValueError(f"autoreset must be 'same-step' or 'next-step', not {autoreset!r}.")
        options = {
            "levels": None if levels is None else os.fspath(levels),
            "count": count,
            "view": view,
            "max-turns": max_turns,
            "rewards": None if rewards is None else json.dumps(dict(rewards), default=float),
            "autoreset": autoreset,
            "cache-bytes": cache_bytes,
            "max-states": max_states,
        }
        words = [f"--{name}={value}" for name, value in options.items() if value is not None]
        self._connection = Connection([*words, "--", game])
        try:
            greeting = json.loads(self._connection.ask(None))
            if greeting["protocol"] != PROTOCOL:
                raise TileturnError(
                    f"The command speaks protocol {greeting['protocol']}, and this package "
                    f"{PROTOCOL}. Install both from the same release."
                )
        except BaseException:
            self.close()
            raise
        count, height, width = greeting["shape"]
        self.count = count
        self.shape: tuple[int, int] = (height, width)
        """The rows and columns of one observation."""
        self.level_count: int = greeting["levels"]
        self.moves: tuple[str, ...] = tuple(greeting["moves"])
        """Each action's letter."""
        self.cells: dict[str, int] = greeting["cells"]
        """The code of each kind of cell."""
        self.danger: dict[str, int] = greeting["danger"]
        """What is added to the code of a cell that is hit "now" or "next". Empty in mario."""

    def reset(self, seed: int | str | None = None, levels: ArrayLike | None = None) -> Turn:
        """Starts every game anew. `levels` gives each game's first level, as indices."""
        request: dict[str, Any] = {}
        if seed is not None:
            # As text, since JSON would round a large number.
            request["seed"] = seed if isinstance(seed, str) else str(operator.index(seed))
        if levels is not None:
            request["levels"] = np.asarray(levels).tolist()
        return self._turn(self._connection.ask(b"R", json.dumps(request).encode()))

    def step(self, actions: ArrayLike) -> Turn:
        """Plays one turn of every game. Each action is an index into `moves`."""
        given = np.asarray(actions)
        if given.shape != (self.count,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"Expected one whole number for each game, {self.count} in all, "
                f"not {given.dtype} of shape {given.shape}."
            )
        sent = given.astype(np.uint8)
        if (sent != given).any():
            raise ValueError(f"Each action must be from 0 to {len(self.moves) - 1}.")
        return self._turn(self._connection.ask(b"S", sent.tobytes()))

    def oracle(self) -> Advice:
        """The exact distance to a win, and the best actions, for the games as they stand."""
        reply = self._connection.ask(b"O")
        bits = np.frombuffer(reply, np.uint8, offset=4 * self.count)
        best = np.unpackbits(bits[:, None], axis=1, count=len(self.moves), bitorder="little")
        return Advice(np.frombuffer(reply, "<i4", self.count), best.view(np.bool_))

    def render(self) -> list[str]:
        """Each game's whole board, as text."""
        return ["\n".join(rows) for rows in json.loads(self._connection.ask(b"B"))]

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> "Games":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _turn(self, reply: bytearray) -> Turn:
        count = self.count
        flags = np.frombuffer(reply, np.bool_, 3 * count, 8 * count).reshape(3, count)
        views = np.frombuffer(reply, np.uint8, offset=11 * count).reshape(-1, *self.shape)
        return Turn(
            observations=views[:count],
            rewards=np.frombuffer(reply, "<f4", count),
            terminated=flags[0],
            truncated=flags[1],
            won=flags[2],
            levels=np.frombuffer(reply, "<i4", count, 4 * count),
            final_observations=views[count:],
        )
