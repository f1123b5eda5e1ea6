"""SameGame as a Gymnasium environment. Importing this module registers `SameGame-v0`."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._native import Batch, Board, Position, Rules, generate

Observation = NDArray[np.int8]


class SameGameEnv(gymnasium.Env[Observation, np.int64]):
    """Each episode is one game: on `board`, or else on a new random board.

    An action is the number of a cell, in reading order from 0. One that is not legal changes nothing and earns nothing.
    `info["action_mask"]` marks the legal ones. An episode's rewards add up to its score.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(
        self,
        rows: int = 15,
        columns: int = 15,
        colours: int = 5,
        rules: Rules | str | None = None,
        board: Board | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = render_mode
        self._shape = (rows, columns, colours)
        self._rules = rules
        self._board = board
        self._game = self._new_game(seed=1)
        start = self._game.boards[0]
        highest = colours - 1 if board is None else int(start.max())
        self.observation_space = gymnasium.spaces.Box(-1, highest, start.shape, np.int8)
        self.action_space = gymnasium.spaces.Discrete(start.size)

    def _new_game(self, seed: int) -> Batch:
        return Batch([generate(*self._shape, seed) if self._board is None else self._board], self._rules)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8), "score": int(self._game.scores[0])}

    @property
    def position(self) -> Position:
        """A copy of the game so far."""
        return self._game.position(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        return self._game.legal.ravel()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._game = self._new_game(int(self.np_random.integers(2**63)))
        return self._game.boards[0], self._info()

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise ValueError(f"{action!r} is not an action of {self.action_space}")
        reward = self._game.step([int(action)])[0] if self.action_masks()[action] else 0
        return self._game.boards[0], float(reward), bool(self._game.done[0]), False, self._info()

    def render(self) -> Any:
        return str(self.position.board) if self.render_mode == "ansi" else None


gymnasium.register("SameGame-v0", entry_point="samegame.environment:SameGameEnv")
