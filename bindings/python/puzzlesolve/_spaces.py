"""A space of the caller's own."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from types import SimpleNamespace
from typing import Any, Protocol

from . import _core
from ._queries import query_of, take_functions, text_of

Successors = Callable[[Any], Iterable[tuple[Any, Hashable] | tuple[Any, Hashable, float]]]
"""Yields (move, state), or (move, state, cost) with a whole cost of 0 or more."""


class Problem(Protocol):
    """The textbook's class. Any `path_cost` and `h` are used too."""

    @property
    def initial(self) -> Any: ...
    def actions(self, state: Any, /) -> Iterable[Any]: ...
    def result(self, state: Any, action: Any, /) -> Any: ...
    def goal_test(self, state: Any, /) -> Any: ...


_PARTS = ("start", "successors", "goal", "heuristic")


def is_space(words: Sequence[Any], options: dict[str, Any]) -> bool:
    has_successors = "successors" in options or (len(words) > 1 and callable(words[1]))
    return has_successors or (len(words) > 0 and hasattr(words[0], "goal_test"))


def _successors_of(problem: Any) -> Successors:
    path_cost = getattr(problem, "path_cost", None)

    def successors(state: Any) -> Iterator[Any]:
        for action in problem.actions(state):
            result = problem.result(state, action)
            cost = path_cost(0, state, action, result) if path_cost else 1
            yield (action, result) if cost == 1 else (action, result, cost)

    return successors


def _parts_of_problem(problem: Any, options: dict[str, Any]) -> list[Any]:
    algorithms = text_of("algo", options.get("algo", "")).lower()
    is_informed = any(word in algorithms for word in ("star", "*", "greedy", "beam", "bae"))
    if is_informed and options.get("heuristic") is None and hasattr(problem, "h"):
        options["heuristic"] = lambda state: problem.h(SimpleNamespace(state=state))
    return [problem.initial, _successors_of(problem), problem.goal_test]


def query_of_space(
    words: Sequence[Any], options: dict[str, Any]
) -> tuple[_core.Query, _core.Space]:
    """The words are a problem, or those of the start, successors and goal that no keyword gives."""
    options = dict(options)
    if words and hasattr(words[0], "goal_test"):
        options.update(zip(["heuristic"], words[1:], strict=False))
        words = _parts_of_problem(words[0], options)
    options.update(zip(_PARTS, words, strict=False))
    if len(words) > len(_PARTS) or any(part not in options for part in _PARTS[:3]):
        raise TypeError("give a start, its successors and a goal; or a problem with a goal_test")
    start, successors, goal = (options.pop(part) for part in _PARTS[:3])
    if not callable(successors):
        raise TypeError("after the start comes a function that yields a state's successors")
    if not callable(goal) and not isinstance(goal, Hashable):
        raise TypeError(f"no state can equal the goal, since a {type(goal).__name__} has no hash")
    functions = take_functions(options)
    space = _core.Space(start, successors, goal if callable(goal) else lambda state: state == goal)
    query = query_of("own", (), options)
    query.search(space)
    for name, function in functions:
        query.use_on_space(name, function)
    return query, space
