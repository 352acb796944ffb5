"""A puzzle that is built rule by rule, with the caller's own names."""

import os
import pathlib
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

from . import _core
from ._cases import Cases
from ._psvn import Statement, ValueAt, Writer, quoted
from ._results import Flaw, Result, put_in_own_terms
from ._solver import Solver, shared

__all__ = ["Rules", "ValueAt"]

State = Mapping[Any, Any]
"""A value for each position."""


class Rules:
    """A puzzle whose state is a value at each position. Both may be anything hashable.

    `positions` gives each position the values that it can have. A mistake raises ValueError.
    """

    def __init__(
        self, positions: Mapping[Any, Iterable[Hashable]], title: str = "", solver: Solver = shared
    ) -> None:
        if not isinstance(positions, Mapping) or not positions:
            raise ValueError("give a dict from each position to the values that it can have")
        domains = {place: list(dict.fromkeys(values)) for place, values in positions.items()}
        for position, values in domains.items():
            if not 1 <= len(values) <= 256:
                raise ValueError(f"{position!r} has {len(values)} values, and may have 1 to 256")
        self._writer = Writer(domains)
        self._domains = self._writer.domains
        self._title = " ".join(title.split())
        self._solver = solver
        self._statements: list[Statement] = []
        self._picture: list[str] = []
        self._text: str | None = None

    def rule(self, label: Hashable, test: State, change: State, cost: int = 1) -> None:
        """Adds a move that applies where the test holds. Several rules may share a label.

        A test is a value, a set of values, a function that accepts values, or ValueAt(position).
        A change is a value, a function of the old value, or ValueAt(position).
        """
        cases = Cases(self._domains, f"the rule {label!r}")
        if not isinstance(cost, int) or not 0 <= cost <= 1_000_000:
            raise cases.refuse(f"costs {cost!r}, but a cost is a whole number from 0 to 1,000,000")
        if not change:
            raise cases.refuse("changes nothing")
        word = self._writer.labels[label]
        self._add([Statement(c.test, c.change, word, cost) for c in cases.of(test, change)])

    def permutation(
        self, label: Hashable, *cycles: Iterable[Any], test: State | None = None, cost: int = 1
    ) -> None:
        """Adds a move in which the value at each position of a cycle goes on to the next."""
        change: dict[Any, ValueAt] = {}
        for cycle in map(list, cycles):
            for source, position in zip(cycle, cycle[1:] + cycle[:1], strict=True):
                if position in change:
                    raise ValueError(f"the rule {label!r} has {position!r} twice in its cycles")
                change[position] = ValueAt(source)
        self.rule(label, test or {}, change, cost)

    def goal(self, test: State) -> None:
        """Adds a goal, which is written as a rule's test is. Several goals are alternatives."""
        self._add(list(Cases(self._domains, "the goal").of(test, {})))

    def picture(self, rows: Iterable[Iterable[Any]], looks: State | None = None) -> None:
        """Says how a state is drawn. Positions that are in no row stay hidden.

        A cell is a position, None for a gap, or any other text for a fixed cell. `looks` gives
        values a mark, or a mark and a colour, as in {"peg": "o", "red": ("R", "#d32f2f")}.
        """
        self._picture = [" ".join(["#@ row", *map(self._cell_word, row)]) for row in rows]
        for value, look in (looks or {}).items():
            if not any(value in domain for domain in self._domains.values()):
                raise ValueError(f"the picture has a look for {value!r}, which is no value")
            mark, *colour = [look] if isinstance(look, str) else look
            words = ["#@ look", quoted(mark), *colour, self._writer.values[value]]
            self._picture.append(" ".join(words))
        self._text = None

    def psvn(self, start: State | None = None) -> str:
        """The puzzle as a rule file. A start goes into a comment, as the command would take it."""
        if self._text is None:
            if all(statement.label is not None for statement in self._statements):
                raise ValueError("the puzzle has no goal that can be met; add one with goal()")
            title = [f"#@ title {self._title}"] if self._title else []
            self._text = self._writer.text(title + self._picture, self._statements)
        return ("" if start is None else f"# Try: {' '.join(self._words(start))}\n") + self._text

    def save(self, path: str | os.PathLike[str], start: State | None = None) -> None:
        """Writes the rule file, for the command and the page."""
        pathlib.Path(path).write_text(self.psvn(start), encoding="utf-8")

    def solve(self, start: State | None = None, **options: Any) -> Result:
        """Solves from the start, or from a `scramble`. The result also has `states`."""
        return self._in_own_terms(self._solver._solve("rules", (), **self._options(start, options)))

    def solve_many(self, starts: Iterable[State], **options: Any) -> list[Result]:
        boards = list(map(self._words, starts))
        results = self._solver.solve_many(boards, "rules", **self._options(None, options))
        return list(map(self._in_own_terms, results))

    def compare(self, *starts: State, **options: Any) -> list[dict[str, Any]]:
        """A record for each start, with each of `algo` and each of `h`."""
        boards = list(map(self._words, starts))
        return self._solver.compare("rules", boards=boards, **self._options(None, options))

    def verify(self, start: State, moves: Sequence[Any], **options: Any) -> dict[str, Any]:
        return self._solver.verify("rules", **self._options(start, {"moves": moves, **options}))

    def explore(self, start: State | None = None, **options: Any) -> dict[str, Any]:
        """Counts the states that the start reaches or, without one, those that reach a goal."""
        return self._solver.explore("rules", **self._options(start, options))

    def generate(self, **options: Any) -> list[dict[Any, Any]]:
        """Random starts that can be solved."""
        lines = self._solver.generate(None, "rules", **self._options(None, options))
        values = {word.upper(): value for value, word in self._writer.values.items()}
        return [
            dict(zip(self._domains, map(values.get, line.split()), strict=True)) for line in lines
        ]

    def check_heuristic(
        self, heuristic: Callable[[Any], float], start: State | None = None, **options: Any
    ) -> Flaw | None:
        """Tries it on every state that the start, or else the goal, can reach."""
        return self._solver.check_heuristic(heuristic, "rules", **self._options(start, options))

    def _add(self, statements: list[Statement]) -> None:
        self._statements += statements
        self._text = None

    def _cell_word(self, cell: Any) -> str:
        if cell in self._domains:
            return self._writer.names[cell]
        if cell is not None and not isinstance(cell, str):
            raise ValueError(f"the picture names {cell!r}, which is no position")
        return "." if cell is None else quoted(cell)

    def _words(self, start: State) -> list[str]:
        cases = Cases(self._domains, "the start")
        if not isinstance(start, Mapping):
            raise cases.refuse("must be a dict, from positions to values")
        words = {place: self._writer.values[cases.checked(place, v)] for place, v in start.items()}
        if missing := [position for position in self._domains if position not in words]:
            raise cases.refuse(f"has no value at {missing[0]!r}")
        return [words[position] for position in self._domains]

    def _options(self, start: State | None, given: Mapping[str, Any]) -> dict[str, Any]:
        options = {"rules": self.psvn(), "state_of": self._state_of, **given}
        if start is not None:
            options["board"] = self._words(start)
        labels = self._writer.labels
        for name in ("moves", "shorten", "scramble", "allow"):
            if isinstance(moves := options.get(name), list | tuple):
                if unknown := [label for label in moves if label not in labels]:
                    raise ValueError(f"no rule has the label {unknown[0]!r}")
                options[name] = [labels[label] for label in moves]
        return options

    def _state_of(self, grid: _core.Grid) -> dict[Any, Any]:
        pairs = zip(self._domains.items(), grid.tiles, strict=True)
        return {position: values[place] for (position, values), place in pairs}

    def _in_own_terms(self, result: Result) -> Result:
        labels = {word: label for label, word in self._writer.labels.items()}
        # The solver writes a label in small letters only where another differs from it by case.
        labels = {word.encode().upper().decode(): label for word, label in labels.items()} | labels
        return put_in_own_terms(result, lambda name: labels[name.split("@")[0]], self._state_of)
