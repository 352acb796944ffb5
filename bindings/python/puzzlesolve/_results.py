"""What the solver returns."""

import html
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from . import _core
from ._states import StateOf


class Result(Mapping[str, Any]):
    """The fields of the command's record, as attributes and as keys, and its notes.

    A notebook shows it as a player, and pandas takes a list of them as rows.
    """

    id: str
    status: Literal["solved", "unsolvable", "limit", "error"]
    reason: str | None
    length: int | None
    moves: list[Any] | None
    optimal: bool
    lower_bound: int | None
    algorithm: str
    heuristic: str | None
    expanded: int
    generated: int
    seconds: float
    setup_seconds: float
    peak_bytes: int
    start: str | None
    goal: str | None
    cost: int | None
    max_frontier: int | None
    max_depth: int | None
    metric: str
    """Of rigid blocks alone."""
    variant: str
    """Only where the start and the goal do not show all the rules."""
    states: list[Any] | None
    """Of your own space or Rules alone: the start, and the state after each move."""
    notes: list[str]

    def __init__(self, answer: _core.Answer) -> None:
        self._answer: _core.Answer | None = answer
        self._fields: dict[str, Any] = {}
        self._texts: dict[str, str] = {}

    def _record(self) -> dict[str, Any]:
        """It is made on first use, so that a large batch does not wait for it."""
        if not self._fields and self._answer is not None:
            self._fields = json.loads(self._answer.text("json"))
        return self._fields

    def __getitem__(self, name: str) -> Any:
        return self._record()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._record())

    def __len__(self) -> int:
        return len(self._record())

    def __hash__(self) -> int:
        return hash((self.id, self.start, self.length))

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self, "notes"]

    def __getattr__(self, name: str) -> Any:
        if name == "notes":
            return self._answer.notes if self._answer else []
        if name.startswith("_") or name not in self:
            raise AttributeError(f"this result has no {name}")
        return self[name]

    def __getstate__(self) -> dict[str, Any]:
        texts = {"json": self.text("json"), "moves": self.text("moves") if self.length else ""}
        kept = {"_answer": None, "_fields": self._record(), "_texts": texts, "notes": self.notes}
        return self.__dict__ | kept

    def text(self, format: Literal["steps", "moves", "json", "csv", "html"] = "steps") -> str:
        """As the command's --format prints it. A pickle keeps only "moves" and "json"."""
        if self._answer is not None:
            return self._answer.text(format)
        if format not in self._texts:
            raise ValueError(f"a result that was pickled has no {format}; solve its start again")
        return self._texts[format]

    def __repr__(self) -> str:
        if self.status != "solved":
            return f"<Result {self.status}: {self.reason}>"
        return f"<Result of {self.length} moves, {'optimal' if self.optimal else 'not proved'}>"

    def _repr_html_(self) -> str | None:
        if self._answer is None or self.start is None:
            return None
        page = html.escape(self.text("html"))
        frame = 'title="Solution" sandbox="allow-scripts" width="100%" height="600" frameborder="0"'
        return f'<iframe {frame} srcdoc="{page}"></iframe>'


@dataclass(frozen=True)
class Flaw:
    """A board on which a heuristic is too high, or falls by more than one move costs."""

    kind: Literal["not admissible", "not consistent"]
    board: Any
    """The state, as the heuristic got it."""
    estimate: float
    distance: int
    neighbour: Any = None
    neighbour_estimate: float | None = None


def flaw_of(found: _core.Flaw, state_of: StateOf) -> Flaw:
    board = state_of(found.board)
    if found.neighbour is None:
        return Flaw("not admissible", board, found.estimate, found.distance)
    neighbour = state_of(found.neighbour)
    return Flaw(
        "not consistent", board, found.estimate, found.distance, neighbour, found.neighbour_estimate
    )


def put_in_own_terms(result: Result, move_of: Callable[[str], Any], state_of: StateOf) -> Result:
    """It gives a result the caller's own moves, and the states along them."""
    fields = result._record()
    fields["states"] = None
    if result.status == "solved" and result._answer is not None:
        fields["moves"] = list(map(move_of, fields["moves"]))
        fields["states"] = list(map(state_of, result._answer.grids()))
    return result


def result_in_space(answer: _core.Answer, space: _core.Space) -> Result:
    """Its moves and states are the caller's own objects."""
    result = Result(answer)
    numbers = [0, *answer.states]
    fields = result._record()
    fields["states"] = None
    if result.status == "solved":
        fields["moves"] = list(map(space.move_between, numbers, numbers[1:]))
        fields["states"] = list(map(space.state, numbers))
    return result
