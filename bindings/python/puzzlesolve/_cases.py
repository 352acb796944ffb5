"""Spells out a rule or a goal as the cases that PSVN can hold."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any

from ._psvn import Statement, ValueAt

MOST_CASES = 200_000


class Cases:
    """Its methods raise ValueError with the subject, such as "the rule 'jump'", in the message."""

    def __init__(self, domains: Mapping[Any, Sequence[Any]], subject: str) -> None:
        self._domains = domains
        self._subject = subject

    def refuse(self, fault: str) -> ValueError:
        return ValueError(f"{self._subject} {fault}")

    def domain(self, position: Any) -> Sequence[Any]:
        try:
            return self._domains[position]
        except (KeyError, TypeError):
            raise self.refuse(f"names {position!r}, which is no position") from None

    def checked(self, position: Any, value: Any) -> Any:
        if value not in (domain := self.domain(position)):
            raise self.refuse(f"has {value!r} at {position!r}, which takes {list(domain)}")
        return value

    def of(self, test: Mapping[Any, Any], change: Mapping[Any, Any]) -> Iterator[Statement]:
        if not isinstance(test, Mapping) or not isinstance(change, Mapping):
            raise self.refuse("must be given as dicts, from positions to values")
        firsts = self._firsts_of_equals(test)
        allowed = self._allowed_values(test, change, firsts)
        if math.prod(map(len, allowed.values())) > MOST_CASES:
            raise self.refuse(f"has over {MOST_CASES:,} cases; test fewer sets of values in one")
        for values in itertools.product(*allowed.values()):
            known = dict(zip(allowed, values, strict=True))
            known |= {place: known[first] for place, first in firsts.items() if first in known}
            equal = {place: ValueAt(first) for place, first in firsts.items() if first not in known}
            after = {
                position: self._new_value(position, entry, known, firsts)
                for position, entry in change.items()
            }
            yield Statement(known | equal, after)

    def _firsts_of_equals(self, test: Mapping[Any, Any]) -> dict[Any, Any]:
        """It gives each position that must equal others the one that stands for them all."""
        firsts: dict[Any, Any] = {}
        for position, entry in test.items():
            if isinstance(entry, ValueAt) and entry.position != position:
                self.domain(position), self.domain(entry.position)
                old, new = (firsts.setdefault(place, place) for place in (position, entry.position))
                firsts = {place: new if first == old else first for place, first in firsts.items()}
        return firsts

    def _allowed_values(
        self, test: Mapping[Any, Any], change: Mapping[Any, Any], firsts: Mapping[Any, Any]
    ) -> dict[Any, list[Any]]:
        """It lists the values of each position for which a variable will not do."""
        allowed: dict[Any, list[Any]] = {}

        def restrict(position: Any, values: Sequence[Any]) -> None:
            first = firsts.get(position, position)
            allowed[first] = [v for v in allowed.get(first, self.domain(first)) if v in values]

        for position, entry in test.items():
            if not isinstance(entry, ValueAt):
                values = self._values_in(position, entry)
                if len(values) < len(self.domain(position)):
                    restrict(position, values)
        for position, first in firsts.items():
            if self.domain(position) is not self.domain(first):
                restrict(position, self.domain(position))
        for position, entry in change.items():
            if isinstance(entry, ValueAt):
                if self.domain(entry.position) is not self.domain(position):
                    restrict(entry.position, self.domain(entry.position))
            elif callable(entry) and entry not in self.domain(position):
                restrict(position, self.domain(position))
        return allowed

    def _values_in(self, position: Any, entry: Any) -> list[Any]:
        domain = self.domain(position)
        if entry in domain:
            return [entry]
        if callable(entry):
            return [value for value in domain if entry(value)]
        is_several = isinstance(entry, Set | list | tuple | range)
        return list({self.checked(position, value) for value in (entry if is_several else [entry])})

    def _new_value(
        self, position: Any, entry: Any, known: Mapping[Any, Any], firsts: Mapping[Any, Any]
    ) -> Any:
        if isinstance(entry, ValueAt):
            source = firsts.get(entry.position, entry.position)
            return self.checked(position, known[source]) if source in known else ValueAt(source)
        is_function = callable(entry) and entry not in self.domain(position)
        return self.checked(position, entry(known[position]) if is_function else entry)
