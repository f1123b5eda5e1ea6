from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from os import PathLike
from typing import Any, Literal, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypeAlias

_Move: TypeAlias = tuple[int, int]
_Tiles: TypeAlias = str | bytes | PathLike[str] | Iterable[str] | Iterable[Iterable[int | str]] | NDArray[Any]
_BoardLike: TypeAlias = Board | _Tiles
_RulesLike: TypeAlias = Rules | str | None
_Algorithm: TypeAlias = Literal["auto", "anneal", "nmcs", "nrpa", "gnrpa", "uct", "beam"]
_Playout: TypeAlias = Literal["saving", "random", "tabu"]
_MoveCode: TypeAlias = Literal["ends", "tiles", "cells"]

__all__ = ["Answer", "Board", "Group", "Position", "Rules", "Solver", "check", "generate", "solve"]

@final
class Board:
    def __new__(
        cls,
        tiles: _BoardLike | Iterable[int],
        empty: str | int | None = None,
        *,
        size: tuple[int, int] | None = None,
        by_columns: Literal["bottom-up", "top-down"] | None = None,
        format: Literal["grid", "set", "codingame", "clickomania", "bgf", "tatham"] | None = None,
        headings: bool | Iterable[Literal["size", "title", "columns", "rows", "footer"]] | None = None,
        cells: Literal["words", "characters"] | None = None,
        colours: int | None = None,
        crop: tuple[int, int, int, int] | None = None,
    ) -> Board: ...
    @property
    def rows(self) -> int: ...
    @property
    def columns(self) -> int: ...
    @property
    def tiles(self) -> int: ...
    def to_list(self) -> list[list[int]]: ...
    def to_array(self) -> NDArray[np.int8]: ...
    def _repr_svg_(self) -> str: ...

@final
class Rules:
    def __new__(
        cls,
        preset: str = "contest",
        *,
        move_score: Sequence[float | Fraction] | None = None,
        clear_bonus: int | None = None,
        end_bonus: Sequence[float | Fraction] | None = None,
        deduction: Sequence[float | Fraction] | None = None,
        deduct_per_colour: bool | None = None,
        min_group: int | None = None,
        close_columns: Literal["left", "right", "never"] | None = None,
        clear_first: bool | None = None,
    ) -> Rules: ...
    @property
    def clears_first(self) -> bool: ...
    @staticmethod
    def from_toml(text: str) -> Rules: ...
    @staticmethod
    def presets() -> list[str]: ...

@final
class Answer:
    @property
    def score(self) -> int: ...
    @property
    def moves(self) -> list[_Move]: ...
    @property
    def tiles_left(self) -> int: ...
    @property
    def merit(self) -> tuple[int, int]: ...
    @property
    def board(self) -> Board: ...
    @property
    def rules(self) -> Rules: ...
    def _repr_svg_(self) -> str: ...

@final
class Group:
    @property
    def move(self) -> _Move: ...
    @property
    def tiles(self) -> list[_Move]: ...
    @property
    def colour(self) -> int: ...
    @property
    def points(self) -> int: ...
    def __len__(self) -> int: ...

@final
class Position:
    def __new__(cls, board: _BoardLike, rules: _RulesLike = None, moves: Iterable[_Move] | None = None) -> Position: ...
    def groups(self) -> list[Group]: ...
    def play(self, move: _Move | Group) -> Group: ...
    def copy(self) -> Position: ...
    def to_array(self) -> NDArray[np.int8]: ...
    def finish(self) -> Answer: ...
    @property
    def board(self) -> Board: ...
    @property
    def moves(self) -> list[_Move]: ...
    @property
    def points(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    def _repr_svg_(self) -> str: ...

@final
class Solver:
    def __new__(
        cls,
        board: _BoardLike,
        rules: _RulesLike = None,
        *,
        algorithm: _Algorithm = "auto",
        playout: _Playout = "saving",
        move_code: _MoveCode = "ends",
        threads: int | None = None,
        seed: int | None = None,
        params: Mapping[str, float] | None = None,
    ) -> Solver: ...
    def advance(
        self,
        time: float | None = None,
        *,
        playouts: int | None = None,
        once: bool = False,
        target: int | None = None,
        on_improvement: Callable[[Answer], object] | None = None,
    ) -> Answer: ...
    def cancel(self) -> None: ...
    def add(self, moves: Answer | str | Iterable[_Move]) -> None: ...
    def save(self) -> str: ...
    @staticmethod
    def restore(saved: str, threads: int | None = None) -> Solver: ...
    @property
    def best(self) -> Answer | None: ...
    @property
    def is_proved(self) -> bool: ...
    @property
    def clearance(self) -> Literal["cleared", "cannot be cleared", "not cleared so far"]: ...
    @property
    def playouts(self) -> int: ...
    @property
    def time(self) -> float: ...

def solve(
    board: _BoardLike,
    rules: _RulesLike = None,
    time: float | None = None,
    *,
    playouts: int | None = None,
    once: bool = False,
    target: int | None = None,
    algorithm: _Algorithm = "auto",
    playout: _Playout = "saving",
    move_code: _MoveCode = "ends",
    threads: int | None = None,
    seed: int | None = None,
    params: Mapping[str, float] | None = None,
    on_improvement: Callable[[Answer], object] | None = None,
) -> Answer: ...
def check(board: _BoardLike, moves: Answer | str | Iterable[_Move], rules: _RulesLike = None) -> Answer: ...
def generate(rows: int = 15, columns: int = 15, colours: int = 5, seed: int = 1) -> Board: ...
