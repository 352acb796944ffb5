"""Writes a puzzle in PSVN, whose words must be plain and must differ in more than letter case."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

_RESERVED = re.compile(r"-|=>|GOAL|LABEL|COST|DOMAIN|X\d+|[*#;].*")


@dataclass(frozen=True, eq=False)
class ValueAt:
    """In a rule or a goal, this stands for the value that a position has before the move."""

    position: Hashable

    def __eq__(self, other: object) -> bool:
        """A test such as `value != ValueAt(...)` would always hold, and so make a wrong rule."""
        raise ValueError(
            f"{self!r} cannot be compared, as a function sees only its own position's value; "
            "to test two positions together, add a rule for each case"
        )


@dataclass
class Statement:
    """A rule or a goal. Each position has one value, or the ValueAt a position of its domain."""

    test: dict[Any, Any]
    change: dict[Any, Any] = field(default_factory=dict)
    label: str | None = None
    """It is None in a goal."""
    cost: int = 1


class Words(dict[Any, str]):
    """Gives each thing a word of its own, as near to its name as the pattern allows."""

    def __init__(self, unfit: str, keeps_case: bool) -> None:
        self._unfit = unfit
        self._keeps_case = keeps_case
        self._taken: set[str] = set()

    def __missing__(self, thing: Any) -> str:
        name = ",".join(map(str, thing)) if isinstance(thing, tuple) else str(thing)
        stem = re.sub(self._unfit, "_", name.replace(", ", ","))
        if stem in ("", ".") or _RESERVED.fullmatch(stem.upper()):
            stem = "_" + stem
        word, number = stem, 1
        while (key := word if self._keeps_case else word.upper()) in self._taken:
            number += 1
            word = f"{stem}_{number}"
        self._taken.add(key)
        self[thing] = word
        return word


def quoted(text: Any) -> str:
    return '"' + re.sub(r"\s", " ", str(text)).replace('"', "'") + '"'


class Writer:
    def __init__(self, domains: Mapping[Any, Sequence[Any]]) -> None:
        self.values = Words(r"[^A-Za-z0-9_.+-]", keeps_case=False)
        self.names = Words(r'[^!-~]|["+;]', keeps_case=True)
        self.labels = Words(r"[^\w!-~]|@", keeps_case=True)
        self._numbers = {position: number for number, position in enumerate(domains)}
        # Positions with the same values share a domain, so that a variable can pass between them.
        shared: dict[frozenset[Any], tuple[Any, ...]] = {}
        self.domains = {
            position: shared.setdefault(frozenset(values), tuple(values))
            for position, values in domains.items()
        }

    def text(self, comments: Iterable[str], statements: Iterable[Statement]) -> str:
        kinds = {
            values: f"kind{n + 1}" for n, values in enumerate(dict.fromkeys(self.domains.values()))
        }
        lines = [*comments, "#@ names " + " ".join(self.names[place] for place in self.domains), ""]
        for values, kind in kinds.items():
            words = [self.values[value] for value in values]
            if len(words) == 1:  # PSVN has no domain of one value.
                words.append("(unused)")
            lines.append(f"DOMAIN {kind} {len(words)} {' '.join(words)}")
        lines += [str(len(self.domains)), " ".join(map(kinds.__getitem__, self.domains.values()))]
        return "\n".join([*lines, "", *map(self._line, statements), ""])

    def _line(self, statement: Statement) -> str:
        left, right = ["-"] * len(self.domains), ["-"] * len(self.domains)
        for side, entries in ((left, statement.test), (right, statement.change)):
            for position, entry in entries.items():
                if isinstance(entry, ValueAt):
                    source = self._numbers[entry.position]
                    side[self._numbers[position]] = left[source] = f"X{source + 1}"
                else:
                    side[self._numbers[position]] = self.values[entry]
        if statement.label is None:
            return " ".join(["GOAL", *left])
        cost = [] if statement.cost == 1 else ["COST", str(statement.cost)]
        return " ".join([*left, "=>", *right, "LABEL", statement.label, *cost])
