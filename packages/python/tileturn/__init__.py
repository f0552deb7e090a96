"""Tileturn's two games for agents. Every rule is in the `tileturn` command, which this starts.

`Games` needs only numpy. Where Gymnasium is installed, importing this package also registers
`Tileturn/Mario-v0` and `Tileturn/Prison-v0`.
"""

from importlib.util import find_spec

from .connection import TileturnError, command
from .games import Advice, Games, Turn

__all__ = ["Advice", "Games", "TileturnError", "Turn", "command"]

if find_spec("gymnasium"):
    import gymnasium

    for _game in ("mario", "prison"):
        gymnasium.register(
            f"Tileturn/{_game.title()}-v0",
            entry_point="tileturn.envs:Env",
            vector_entry_point="tileturn.envs:VectorEnv",
            # A player can be stuck for good without losing, so episodes need an end.
            max_episode_steps=1000,
            kwargs={"game": _game},
        )
