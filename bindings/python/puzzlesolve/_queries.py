"""From Python's arguments to the solver's query."""

import os
from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any, Protocol

from . import _core
from ._results import rows_of


class _Array(Protocol):
    def tolist(self) -> Any: ...


Board = str | Sequence[Any] | _Array
"""Text in any form that the command reads, rows of tiles, a flat list, or a NumPy array."""

_WITH_BOARDS = ("lloyd", "blocks", "rushhour")
_PUZZLES = (*_WITH_BOARDS, "rules", "water", "clock", "vclock")
_MOVES = ("moves", "shorten", "scramble")
_UNORDERED = ("algo", "h", "heuristic", "weight", "distance")


def is_list(value: Any) -> bool:
    return not isinstance(value, str) and hasattr(value, "__len__")


def items_of(value: Any) -> list[Any]:
    """Iterating would give a DataFrame's column labels, and a dict's keys."""
    if isinstance(value, Mapping | Set):
        raise ValueError(
            f"give a list, since a {type(value).__name__} does not say what comes where"
        )
    if hasattr(value, "columns") and hasattr(value, "to_numpy"):
        value = value.to_numpy()
    return list(value.tolist() if hasattr(value, "tolist") else value)


def grid_of(value: Any) -> _core.Grid:
    items = items_of(value)
    width = 0
    if any(map(is_list, items)):
        widths = [len(row) if is_list(row) else 1 for row in items]
        width = widths[0]
        if min(widths) != max(widths) or not all(map(is_list, items)):
            raise ValueError(f"the rows must be lists of one length, and theirs are {widths}")
        items = [tile for row in items for tile in items_of(row)]
    return _core.Grid(width, ["." if tile is None else str(tile) for tile in items])


def text_of(name: str, value: Any) -> str:
    if value is True:
        return ""
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if not is_list(value):
        return str(value)
    separator = "x" if name == "size" else "\n" if name in _MOVES else ","
    parts = sorted(value) if isinstance(value, Set) and name in _UNORDERED else items_of(value)
    return separator.join("_" if part is None else str(part) for part in parts)


def _state_reader(puzzle: str) -> Callable[[int, list[int]], Any]:
    if puzzle in _WITH_BOARDS:
        return rows_of
    return lambda _, values: tuple(values) if puzzle == "water" else values[0]


def query_of(puzzle: str, operands: Sequence[Any], options: Mapping[str, Any]) -> _core.Query:
    grids = [name for name in ("board", "goal") if is_list(options.get(name))]
    function: Any = options.get("heuristic")
    typed = [*grids, "admissible", *(["heuristic"] if callable(function) else [])]
    given = [
        (name, text_of(name, value))
        for name, value in options.items()
        if value is not None and value is not False and name not in typed
    ]
    query = _core.Query(puzzle, [text_of("", operand) for operand in operands], given)
    for name in grids:
        setattr(query, name, grid_of(options[name]))
    query.is_admissible = bool(options.get("admissible"))
    if callable(function):
        state_of = _state_reader(puzzle)
        query.use(lambda width, values: float(function(state_of(width, values))))
    return query


def query_as_command(words: Sequence[Any], options: Mapping[str, Any]) -> _core.Query:
    """The words are a board, or a puzzle's name and then its board or operands."""
    options = dict(options)
    puzzle = options.pop("puzzle", "lloyd")
    if words and isinstance(words[0], str) and words[0] in _PUZZLES:
        puzzle, *words = words
    if puzzle not in _WITH_BOARDS or not words:
        return query_of(puzzle, words, options)
    if len(words) > 1:
        raise TypeError("give one board, and the rest by keyword")
    return query_of(puzzle, (), {"board": words[0], **options})
