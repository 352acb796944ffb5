"""From Python's arguments to the solver's query."""

import os
from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any, Protocol

from . import _core
from ._states import StateOf, state_reader


class _Array(Protocol):
    def tolist(self) -> Any: ...


Board = str | Sequence[Any] | _Array
"""Text in any form that the command reads, rows of tiles, a flat list, or a NumPy array."""

_WITH_BOARDS = ("lloyd", "blocks", "rushhour")
_PUZZLES = (*_WITH_BOARDS, "rules", "water", "clock", "vclock")
_MOVES = ("moves", "shorten", "scramble")
_UNORDERED = ("algo", "h", "heuristic", "weight", "distance", "tier", "allow")
_HEURISTICS = ("heuristic", "h")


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


def take_functions(options: dict[str, Any]) -> list[tuple[str, Callable[[Any], float]]]:
    """It takes the caller's own heuristics out of the options, and leaves the named ones."""
    functions = []
    for option in _HEURISTICS:
        given = options.get(option)
        items = list(given) if isinstance(given, list | tuple | Set) else [given]
        if any(map(callable, items)):
            functions += [item for item in items if callable(item)]
            options[option] = [item for item in items if not callable(item)] or None
    return [(getattr(function, "__name__", ""), function) for function in functions]


def _on_grids(function: Callable[[Any], float], state_of: StateOf) -> Callable[[_core.Grid], float]:
    return lambda grid: float(function(state_of(grid)))


def query_of(puzzle: str, operands: Sequence[Any], given: Mapping[str, Any]) -> _core.Query:
    options = dict(given)
    functions = take_functions(options)
    state_of = options.pop("state_of", None) or state_reader(puzzle)
    is_admissible = bool(options.pop("admissible", False))
    grids = {name: options.pop(name) for name in ("board", "goal") if is_list(options.get(name))}
    texts = [
        (name, text_of(name, part))
        for name, value in options.items()
        for part in (value if name == "pattern" and is_list(value) else [value])
        if part is not None and part is not False
    ]
    query = _core.Query(puzzle, [text_of("", operand) for operand in operands], texts)
    for name, grid in grids.items():
        setattr(query, name, grid_of(grid))
    query.is_admissible = is_admissible
    for name, function in functions:
        query.use(name, _on_grids(function, state_of))
    return query


def puzzle_and_words(words: Sequence[Any], default: str = "lloyd") -> tuple[str, Sequence[Any]]:
    if words and isinstance(words[0], str) and words[0] in _PUZZLES:
        return words[0], words[1:]
    return default, words


def query_as_command(subject: Sequence[Any], given: Mapping[str, Any]) -> _core.Query:
    """The subject is a board, or a puzzle's name and then its board or operands."""
    options = dict(given)
    puzzle, words = puzzle_and_words(subject, options.pop("puzzle", "lloyd"))
    if puzzle not in _WITH_BOARDS or not words:
        return query_of(puzzle, words, options)
    if len(words) > 1:
        raise TypeError("give one board, and the rest by keyword")
    return query_of(puzzle, (), {"board": words[0], **options})


def query_for_many(puzzle: str | os.PathLike[str], options: Mapping[str, Any]) -> _core.Query:
    """The puzzle is a name, or the path of a rule file."""
    if isinstance(puzzle, str) and not os.path.splitext(puzzle)[1]:
        return query_of(puzzle, (), options)
    return query_of("rules", (puzzle,), options)
