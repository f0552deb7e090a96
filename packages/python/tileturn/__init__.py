"""Tileturn's two games for agents. Every rule is in the `tileturn` command, which this starts.

`Games` needs only numpy. Where Gymnasium is installed, importing this package also registers
`Tileturn/Mario-v0` and `Tileturn/Prison-v0`.
"""

from importlib.util import find_spec
from typing import NoReturn

from .connection import TileturnError, command
from .games import Advice, Games, Turn

__all__ = ["Advice", "Games", "TileturnError", "Turn", "command"]


def _register(game: str) -> None:
    import gymnasium

    def refuse(**_: object) -> NoReturn:
        raise ImportError(f"Tileturn needs Gymnasium 1.1 or later, not {gymnasium.__version__}.")

    name = f"Tileturn/{game.title()}-v0"
    if [int(part) for part in gymnasium.__version__.split(".")[:2]] < [1, 1]:
        # `Games` must still work beside it.
        gymnasium.register(name, entry_point=refuse)
        return
    gymnasium.register(
        name,
        entry_point="tileturn.envs:Env",
        vector_entry_point="tileturn.envs:VectorEnv",
        # A player can be stuck for good without losing, so episodes need an end.
        max_episode_steps=1000,
        kwargs={"game": game},
    )


if find_spec("gymnasium"):
    _register("mario")
    _register("prison")
