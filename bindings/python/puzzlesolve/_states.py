"""States in the caller's own terms."""

from collections.abc import Callable
from typing import Any

from . import _core

Rows = tuple[tuple[Any, ...], ...]
"""A board's rows. Its cells are all numbers, or else all texts."""

StateOf = Callable[[_core.Grid], Any]


class Values(tuple[Any, ...]):
    """The state of a rule file: a tuple of its values, which also takes a position's name."""

    names: tuple[str, ...] = ()

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if key not in self.names:
            raise KeyError(f"the rule file calls no position {key!r}")
        return super().__getitem__(self.names.index(key))


def rows_of(grid: _core.Grid) -> Rows:
    cells, width = grid.labels or grid.tiles, grid.width
    return tuple(tuple(cells[first : first + width]) for first in range(0, len(cells), width))


def _values_of(grid: _core.Grid) -> Values:
    values = Values(
        int(word) if word.isascii() and word.isdigit() else word for word in grid.labels
    )
    values.names = tuple(grid.names)
    return values


def state_reader(puzzle: str) -> StateOf:
    if puzzle == "rules":
        return _values_of
    if puzzle == "water":
        return lambda grid: tuple(grid.tiles)
    return (lambda grid: grid.tiles[0]) if puzzle in ("clock", "vclock") else rows_of
