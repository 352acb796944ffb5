"""What the solver returns."""

import html
import json
from dataclasses import dataclass
from typing import Literal

from . import _core

Rows = tuple[tuple[int, ...], ...]


def rows_of(width: int, tiles: list[int]) -> Rows:
    return tuple(tuple(tiles[first : first + width]) for first in range(0, len(tiles), width))


class Result:
    """The fields of the command's record, and its notes. A notebook shows it as a player."""

    id: str
    status: Literal["solved", "unsolvable", "limit"]
    reason: str | None
    length: int | None
    moves: list[str] | None
    optimal: bool
    lower_bound: int | None
    algorithm: str
    heuristic: str | None
    expanded: int
    generated: int
    seconds: float
    setup_seconds: float
    peak_bytes: int
    start: str
    goal: str
    cost: int | None
    max_frontier: int | None
    max_depth: int | None
    metric: str | None = None

    def __init__(self, answer: _core.Answer) -> None:
        self.__dict__ = json.loads(answer.text("json"))
        self.notes = answer.notes
        self._answer = answer

    def text(self, format: Literal["steps", "moves", "json", "csv", "html"] = "steps") -> str:
        """As the command's --format prints it."""
        return self._answer.text(format)

    def __repr__(self) -> str:
        if self.status != "solved":
            return f"<Result {self.status}: {self.reason}>"
        return f"<Result of {self.length} moves, {'optimal' if self.optimal else 'not proved'}>"

    def _repr_html_(self) -> str:
        page = html.escape(self.text("html"))
        frame = 'title="Solution" sandbox="allow-scripts" width="100%" height="600" frameborder="0"'
        return f'<iframe {frame} srcdoc="{page}"></iframe>'


@dataclass(frozen=True)
class Flaw:
    """A board on which a heuristic is too high, or falls by more than one move costs."""

    kind: Literal["not admissible", "not consistent"]
    board: Rows
    estimate: float
    distance: int
    neighbour: Rows | None = None
    neighbour_estimate: float | None = None


def flaw_of(found: _core.Flaw) -> Flaw:
    board = rows_of(found.board.width, found.board.tiles)
    if found.neighbour is None:
        return Flaw("not admissible", board, found.estimate, found.distance)
    neighbour = rows_of(found.neighbour.width, found.neighbour.tiles)
    return Flaw(
        "not consistent", board, found.estimate, found.distance, neighbour, found.neighbour_estimate
    )
