"""Shortest solutions to sliding tiles, Klotski and other puzzles.

Keyword arguments are the command's options, with underscores for dashes: algo="astar",
within="50ms", optimal=True. Bad input raises ValueError with the command's message.
"""

import atexit
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from . import _core
from ._results import Flaw, Result, Rows, flaw_of, rows_of

__all__ = [
    "Board",
    "Flaw",
    "Result",
    "Rows",
    "Solver",
    "blocks",
    "check_heuristic",
    "clock",
    "generate",
    "rushhour",
    "solutions",
    "solve",
    "water",
]


class _Array(Protocol):
    def tolist(self) -> Any: ...


Board = str | Sequence[Any] | _Array
"""Text in any form that the command reads, rows of tiles, a flat list, or a NumPy array."""


def _is_list(value: Any) -> bool:
    return not isinstance(value, str) and hasattr(value, "__len__")


def _grid(value: Any) -> _core.Grid:
    items = value.tolist() if hasattr(value, "tolist") else list(value)
    width = 0
    if any(map(_is_list, items)):
        widths = [len(row) if _is_list(row) else 1 for row in items]
        width = widths[0]
        if min(widths) != max(widths) or not all(map(_is_list, items)):
            raise ValueError(f"the rows must be lists of one length, and theirs are {widths}")
        items = [tile for row in items for tile in row]
    return _core.Grid(width, ["." if tile is None else str(tile) for tile in items])


def _text(name: str, value: Any) -> str:
    if value is True:
        return ""
    if not _is_list(value):
        return str(value)
    separator = {"size": "x", "shorten": " ", "scramble": " "}.get(name, ",")
    return separator.join("_" if part is None else str(part) for part in value)


def _query(puzzle: str, operands: Sequence[Any], options: Mapping[str, Any]) -> _core.Query:
    grids = [name for name in ("board", "goal") if _is_list(options.get(name))]
    given = [
        (name, _text(name, value))
        for name, value in options.items()
        if value is not None and value is not False and name not in grids
    ]
    query = _core.Query(puzzle, [_text("", operand) for operand in operands], given)
    for name in grids:
        setattr(query, name, _grid(options[name]))
    return query


def _search(
    puzzle: str,
    operands: Sequence[Any],
    options: dict[str, Any],
    state_of: Callable[[int, list[int]], Any],
) -> _core.Query:
    admissible = options.pop("admissible", False)
    if not callable(options.get("heuristic")):
        return _query(puzzle, operands, options)
    function = options.pop("heuristic")
    query = _query(puzzle, operands, options)
    query.use(lambda width, values: float(function(state_of(width, values))), admissible)
    return query


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


class Solver:
    """Keeps tables between calls, and may serve several threads.

    0 threads are all cores, and 0 bytes three quarters of what is free. Tables are kept in
    `cache_dir`: for None where the command keeps them, and for "" nowhere.

    `heuristic` may be a function of a board's rows, the jugs' amounts or the hour. What it finds is
    called optimal only with admissible=True, by which you vouch that it never overestimates.
    """

    def __init__(
        self, threads: int = 0, memory_bytes: int = 0, cache_dir: str | None = None
    ) -> None:
        self._core = _core.Solver(threads, memory_bytes, cache_dir)

    def _solve(self, query: _core.Query) -> Result:
        return Result(self._core.solve(query, _on_main_thread()))

    def solve(self, board: Board | None = None, **options: Any) -> Result:
        """Solves a sliding-tile board, in which 0 is the blank."""
        return self._solve(_search("lloyd", (), {"board": board, **options}, rows_of))

    def solutions(self, board: Board, most: int | None = None, **options: Any) -> list[Result]:
        """The shortest ones. If there is none, or a limit cuts the list, the last says why."""
        query = _search("lloyd", (), {"board": board, "solutions": most, **options}, rows_of)
        return [Result(answer) for answer in self._core.solve_each(query, _on_main_thread())]

    def blocks(self, board: Board, goal: Board | None = None, **options: Any) -> Result:
        """Slides rigid pieces, as in Klotski. A character is a piece, . is empty and # a wall."""
        return self._solve(
            _search("blocks", (), {"board": board, "goal": goal, **options}, rows_of)
        )

    def rushhour(self, board: Board, **options: Any) -> Result:
        """Slides cars along their length, until the red one, X or else A, is at the right edge."""
        return self._solve(_search("rushhour", (), {"board": board, **options}, rows_of))

    def water(
        self, goal: int | Sequence[int | None], capacities: Sequence[int], **options: Any
    ) -> Result:
        """Measures an amount, or one for each jug, where None is any."""
        return self._solve(
            _search("water", (goal, *capacities), options, lambda _, amounts: tuple(amounts))
        )

    def clock(
        self, hours: int, start: int, goal: int, steps: Sequence[int] = (1, -1), **options: Any
    ) -> Result:
        """Turns a clock's hand by these steps."""
        return self._solve(
            _search("vclock", (hours, start, goal, *steps), options, lambda _, hour: hour[0])
        )

    def generate(
        self, size: str | tuple[int, int] | None = None, puzzle: str = "lloyd", **options: Any
    ) -> list[str]:
        """Random boards, such as "3 5 4/1 7 0/2 8 6". The size is width first."""
        operands = () if size is None else (_text("size", size),)
        return self._core.generate(_query(puzzle, operands, options), _on_main_thread())

    def check_heuristic(
        self,
        heuristic: Callable[[Rows], float],
        size: str | tuple[int, int] = "3x3",
        **options: Any,
    ) -> Flaw | None:
        """Tries it on every board of a size that can reach the goal. None if it is sound."""
        query = _search("lloyd", (), {"heuristic": heuristic, "size": size, **options}, rows_of)
        found = self._core.check_heuristic(query, _on_main_thread())
        return None if found is None else flaw_of(found)


atexit.register(_core.end_other_threads_calls)

_shared = Solver()
solve = _shared.solve
solutions = _shared.solutions
blocks = _shared.blocks
rushhour = _shared.rushhour
water = _shared.water
clock = _shared.clock
generate = _shared.generate
check_heuristic = _shared.check_heuristic
