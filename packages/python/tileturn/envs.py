"""The games as Gymnasium environments. Both classes pass their other options on to `Games`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .games import Advice, Games, Turn

Codes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

METADATA: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}


class Env(gymnasium.Env[Codes, int]):
    """One game. `reset(options={"level": index})` chooses its level."""

    metadata = METADATA

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = _check_render_mode(render_mode)
        # With this reset a finished game stays, so it can still be rendered.
        self.games = Games(game, count=1, autoreset="next-step", **options)
        self.observation_space = _observation_space(self.games)
        self.action_space = Discrete(len(self.games.moves))
        self._is_new = True
        self._is_playing = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Codes, Info]:
        level = _only_option(options, "level")
        super().reset(seed=seed)
        seed = _seed_for(seed, self._is_new, self.np_random)
        turn = self.games.reset(seed, None if level is None else [level])
        self._is_new = False
        self._is_playing = True
        return turn.observations[0], self._info(turn)

    def step(self, action: int) -> tuple[Codes, float, bool, bool, Info]:
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("No game is being played; call reset() first.")
        turn = self.games.step([action])
        terminated, truncated = bool(turn.terminated[0]), bool(turn.truncated[0])
        self._is_playing = not (terminated or truncated)
        return turn.observations[0], float(turn.rewards[0]), terminated, truncated, self._info(turn)

    def oracle(self) -> tuple[int, Flags]:
        """The moves to a win (-1: none is left, -2: not known), and which actions are best."""
        moves_to_win, best_actions = self.games.oracle()
        return int(moves_to_win[0]), best_actions[0]

    def render(self) -> Any:
        return self.games.render()[0] if self.render_mode else None

    def close(self) -> None:
        self.games.close()

    def _info(self, turn: Turn) -> Info:
        return {"level": int(turn.levels[0]), "won": bool(turn.won[0])}


class VectorEnv(gymnasium.vector.VectorEnv[Codes, ArrayLike, NDArray[Any]]):
    """Many games in one process. `reset(options={"levels": indices})` chooses their levels.

    It gives what a `SyncVectorEnv` of `Env`s would, but for the widths of its numbers.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_turns: int | None = None,
        **options: Any,
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.DISABLED:
            raise ValueError("autoreset_mode must be NEXT_STEP or SAME_STEP.")
        self.metadata = {**METADATA, "autoreset_mode": mode}
        self.render_mode = _check_render_mode(render_mode)
        self._is_same_step = mode == AutoresetMode.SAME_STEP
        # As for `gymnasium.make`, -1 is no limit.
        self._step_limit = None if max_episode_steps == -1 else max_episode_steps
        limits = [limit for limit in (self._step_limit, max_turns) if limit is not None]
        self.games = Games(
            game,
            count=num_envs,
            max_turns=min(limits, default=None),
            autoreset="same-step" if self._is_same_step else "next-step",
            **options,
        )
        self.num_envs = num_envs
        self.single_observation_space = _observation_space(self.games)
        self.single_action_space = Discrete(len(self.games.moves))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._levels: NDArray[np.int32] | None = None
        self._steps = np.zeros(num_envs, np.int64)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Codes, Info]:
        levels = _only_option(options, "levels")
        super().reset(seed=seed)
        turn = self.games.reset(_seed_for(seed, self._levels is None, self.np_random), levels)
        self._levels = turn.levels.copy()
        self._steps[:] = 0
        return turn.observations, _info(turn.levels, turn.won, np.ones(self.num_envs, bool))

    def step(self, actions: ArrayLike) -> tuple[Codes, NDArray[np.float32], Flags, Flags, Info]:
        if self._levels is None:
            raise gymnasium.error.ResetNeeded("No game is being played; call reset() first.")
        turn = self.games.step(actions)
        ended = turn.terminated | turn.truncated

        # Gymnasium's time limit also truncates a game that is won or lost on its last step.
        self._steps += 1
        truncated = turn.truncated | (self._steps == self._step_limit)
        self._steps[ended] = 0 if self._is_same_step else -1

        everywhere = np.ones(self.num_envs, bool)
        if not self._is_same_step:
            info = _info(turn.levels, turn.won, everywhere)
        else:
            info = _info(turn.levels, ~everywhere, everywhere)
            if ended.any():
                info |= _endings(turn, ended, self._levels)
            self._levels = turn.levels.copy()
        return turn.observations, turn.rewards, turn.terminated, truncated, info

    def oracle(self) -> Advice:
        return self.games.oracle()

    def render(self) -> Any:
        return tuple(self.games.render()) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        self.games.close()


def _seed_for(seed: int | None, is_first: bool, generator: np.random.Generator) -> int | None:
    """An environment that is never given a seed is random, as Gymnasium's own are."""
    return int(generator.integers(2**62)) if seed is None and is_first else seed


def _check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in METADATA["render_modes"]:
        raise ValueError(f"render_mode must be 'ansi' or None, not {mode!r}.")
    return mode


def _observation_space(games: Games) -> Box:
    highest = max(games.cells.values()) + sum(games.danger.values())
    return Box(0, highest, games.shape, np.uint8)


def _only_option(options: Info | None, name: str) -> Any:
    for other in options or {}:
        if other != name:
            raise ValueError(f"Unknown option {other!r}; reset takes only {name!r}.")
    return (options or {}).get(name)


def _info(levels: NDArray[np.int32], won: Flags, mask: Flags) -> Info:
    """A vector environment gives each key a mask of the games that it holds for."""
    return {"level": levels, "_level": mask, "won": won, "_won": mask.copy()}


def _endings(turn: Turn, ended: Flags, levels: NDArray[np.int32]) -> Info:
    """What a same-step reset tells of the games that it has replaced."""
    final_obs = np.full(len(ended), None, object)
    for game, observation in zip(np.flatnonzero(ended), turn.final_observations):
        final_obs[game] = observation
    return {
        "final_obs": final_obs,
        "_final_obs": ended.copy(),
        "final_info": _info(levels * ended, turn.won, ended.copy()),
        "_final_info": ended.copy(),
    }
