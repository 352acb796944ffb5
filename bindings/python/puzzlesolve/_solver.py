"""The solver."""

import json
import os
import re
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _core
from ._queries import (
    Board,
    grid_of,
    puzzle_and_words,
    query_as_command,
    query_for_many,
    query_of,
    text_of,
)
from ._results import Flaw, Result, flaw_of, result_in_space
from ._spaces import Problem, Successors, is_space, query_of_space
from ._states import state_reader

if TYPE_CHECKING:
    from numpy.typing import NDArray

Size = str | tuple[int, int]
"""Width first, as "4x3" or (4, 3)."""

_UNSAID: Any = object()


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _records_in(lines: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in lines.split("\n") if line]


def _one_of_many(board: Any) -> str | _core.Grid | Exception:
    try:
        return board if isinstance(board, str) else grid_of(board)
    except (TypeError, ValueError) as error:
        return error


class Solver:
    """Keeps tables between calls, and may serve several threads.

    0 threads are all cores, and 0 bytes three quarters of what is free. Tables are kept in
    `cache_dir`: for None where the command keeps them, and for "" nowhere.

    `heuristic` may be a function of a state: a board's rows, a rule file's values, the jugs'
    amounts, the hour, or your own.
    What it finds is called optimal only with admissible=True, by which you vouch that it never
    overestimates.
    """

    def __init__(
        self, threads: int = 0, memory_bytes: int = 0, cache_dir: str | None = None
    ) -> None:
        self._settings = (threads, memory_bytes, cache_dir)
        self._core = _core.Solver(*self._settings)

    def __reduce__(self) -> str | tuple[Any, ...]:
        """Another process gets a solver of the same settings, or uses its own shared one."""
        return "shared" if self is shared else (Solver, self._settings)

    def _solve(self, puzzle: str, operands: Sequence[Any], **options: Any) -> Result:
        return Result(self._core.solve(query_of(puzzle, operands, options), _on_main_thread()))

    def solve(self, board: Board | None = None, **options: Any) -> Result:
        """Solves a sliding-tile board, in which 0 is the blank."""
        return self._solve("lloyd", (), board=board, **options)

    def solutions(self, board: Board, most: int | None = None, **options: Any) -> list[Result]:
        """The shortest ones. If there is none, or a limit cuts the list, the last says why."""
        query = query_of("lloyd", (), {"board": board, "solutions": most, **options})
        return [Result(answer) for answer in self._core.solve_each(query, _on_main_thread())]

    def solve_many(
        self, boards: Iterable[Board], puzzle: str | os.PathLike[str] = "lloyd", **options: Any
    ) -> list[Result]:
        """Solves them on all cores. A bad one has the status "error", and stops no other.

        The puzzle is a name, or the path of a rule file.
        """
        if isinstance(boards, str | Mapping):
            raise TypeError(f"give a list of boards, and not a {type(boards).__name__}")
        query = query_for_many(puzzle, options)
        array: Any = boards
        if getattr(array, "ndim", 0) in (2, 3) and hasattr(array, "columns"):
            array = array.to_numpy()
        if getattr(array, "ndim", 0) in (2, 3) and array.dtype.kind in "iu":
            grids = (array[:, None] if array.ndim == 2 else array).astype("int64", order="C")
            return list(map(Result, self._core.solve_array(query, _on_main_thread(), grids)))
        given = [_one_of_many(board) for board in array]
        readable = ["" if isinstance(board, Exception) else board for board in given]
        results = list(map(Result, self._core.solve_many(query, _on_main_thread(), readable)))
        for result, board in zip(results, given, strict=True):
            if isinstance(board, Exception):
                result._record()["reason"] = f"{result.id}: {board}"
        return results

    def blocks(self, board: Board, goal: Board | None = None, **options: Any) -> Result:
        """Slides rigid pieces, as in Klotski. A character is a piece, . is empty and # a wall."""
        return self._solve("blocks", (), board=board, goal=goal, **options)

    def rushhour(self, board: Board, **options: Any) -> Result:
        """Slides cars along their length, until the red one, X or else A, is at the right edge."""
        return self._solve("rushhour", (), board=board, **options)

    def rules(
        self, path: str | os.PathLike[str], start: Board | None = None, **options: Any
    ) -> Result:
        """Solves the puzzle of a rule file, from the values of its start or from a `scramble`."""
        if isinstance(start, str):
            return self._solve("rules", (path, start), **options)
        return self._solve("rules", (path,), board=start, **options)

    def water(
        self, goal: int | Sequence[int | None], capacities: Sequence[int], **options: Any
    ) -> Result:
        """Measures an amount, or one for each jug, where None is any."""
        return self._solve("water", (goal, *capacities), **options)

    def clock(
        self, hours: int, start: int, goal: int, steps: Sequence[int] = (1, -1), **options: Any
    ) -> Result:
        """Turns a clock's hand by these steps."""
        return self._solve("vclock", (hours, start, goal, *steps), **options)

    def search(
        self,
        start: Problem | Any,
        successors: Successors = _UNSAID,
        goal: Any = _UNSAID,
        heuristic: Callable[[Any], float] | None = None,
        **options: Any,
    ) -> Result:
        """Searches a space of your own, of hashable states, or the textbook's problem.

        The goal is a state or a test. The result has your own moves, and also `states`.
        """
        words = [part for part in (start, successors, goal) if part is not _UNSAID]
        query, space = query_of_space(words, {"heuristic": heuristic, **options})
        return result_in_space(self._core.solve(query, _on_main_thread()), space)

    def compare(self, *subject: Any, **options: Any) -> list[dict[str, Any]]:
        """A record for each of `algo` with each of `h`.

        It takes a board; or a puzzle's name, and its board or operands; or what `search` takes.
        With `boards`, it takes only a puzzle's name or a rule file's path.
        """
        if (boards := options.pop("boards", None)) is not None:
            given = [board if isinstance(board, str) else grid_of(board) for board in boards]
            puzzle = subject[-1] if subject else options.pop("puzzle", "lloyd")
            query = query_for_many(puzzle, options)
            return _records_in(self._core.compare_many(query, _on_main_thread(), given))
        if is_space(subject, options):
            query, _ = query_of_space(subject, options)
        else:
            query = query_as_command(subject, options)
        return _records_in(self._core.compare(query, _on_main_thread()))

    def verify(self, *subject: Any, **options: Any) -> dict[str, Any]:
        """Replays a text or list of moves: verify(board, moves), verify("water", 4, 3, 5, moves).

        With optimal=True it gives the optimum, and with review=True what each move lost.
        """
        if "moves" not in options and subject:
            subject, options["moves"] = subject[:-1], subject[-1]
        verdict = self._core.verify(query_as_command(subject, options), _on_main_thread())
        return dict(json.loads(verdict))

    def explore(self, *subject: Any, **options: Any) -> dict[str, Any]:
        """Counts the states at each distance: from a board, or for a size from its goal."""
        return dict(
            json.loads(self._core.explore(_to_explore(subject, options), _on_main_thread()))
        )

    def distances(
        self, size: Size | None = None, **options: Any
    ) -> "tuple[NDArray[Any], NDArray[Any]]":
        """Every board that can reach the goal, as an array of grids, and the distance of each."""
        import numpy

        found = self._core.list_states(
            query_of("lloyd", (), {"size": size, **options}), _on_main_thread()
        )
        if json.loads(found.json)["status"] != "complete":
            raise RuntimeError("a limit was reached before all states were listed")
        distances = numpy.frombuffer(found.distances(), numpy.int64)
        tiles = numpy.frombuffer(found.tiles(), numpy.int32)
        return tiles.reshape(len(distances), -1, found.width), distances

    def generate(
        self, size: Size | None = None, puzzle: str = "lloyd", **options: Any
    ) -> list[str]:
        """Random boards, such as "3 5 4/1 7 0/2 8 6". For rules, the size is the file's path."""
        operands = () if size is None else (text_of("size", size),)
        return self._core.generate(query_of(puzzle, operands, options), _on_main_thread())

    def check_heuristic(
        self, heuristic: Callable[[Any], float], *subject: Any, **options: Any
    ) -> Flaw | None:
        """Tries it on every state that the start can reach, and returns None if it is sound.

        It takes what `explore` or `search` takes. Without that, it takes the 3x3 board.
        """
        options["heuristic"] = heuristic
        if is_space(subject, options):
            query, own = query_of_space(subject, options)
            found = self._core.check_heuristic(query, _on_main_thread())
            return None if found is None else flaw_of(found, lambda grid: own.state(grid.tiles[0]))
        if not subject and not options.keys() & {"size", "board", "puzzle"}:
            subject = ("3x3",)
        puzzle, _ = puzzle_and_words(subject, options.get("puzzle", "lloyd"))
        state_of = options.get("state_of") or state_reader(puzzle)
        found = self._core.check_heuristic(_to_explore(subject, options), _on_main_thread())
        return None if found is None else flaw_of(found, state_of)


shared = Solver()
"""It serves the package's functions."""


def _is_size(word: Any) -> bool:
    if isinstance(word, tuple) and len(word) == 2:
        return all(isinstance(side, int) and side > 0 for side in word)
    return isinstance(word, str) and re.fullmatch(r"\d+[xX]\d+", word) is not None


def _to_explore(subject: Sequence[Any], options: dict[str, Any]) -> _core.Query:
    if len(subject) == 1 and _is_size(subject[0]):
        return query_of("lloyd", (), {"size": subject[0], **options})
    return query_as_command(subject, options)
