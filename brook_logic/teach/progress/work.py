"""What a student has done so far. These values never change, and merging two loses nothing of either."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple


class Attempt(NamedTuple):
    at: datetime
    answer: str
    """The text that was marked. For a function it is the source, which is shown again but never run."""
    mistake: str | None
    """The label that the student's own notebook gave it, and None if that found it right."""

    @property
    def right(self) -> bool:
        return self.mistake is None


@dataclass(frozen=True)
class Work:
    """A student's work on one exercise."""

    attempts: tuple[Attempt, ...] = ()
    """The earliest first."""
    hints: int = 0
    solution_at: datetime | None = None
    """When the solution was first shown, if it was."""

    @property
    def solved(self) -> bool:
        """Whether a right answer came before any sight of the solution."""
        return any(attempt.right and not self.after_solution(attempt) for attempt in self.attempts)

    def after_solution(self, attempt: Attempt) -> bool:
        return self.solution_at is not None and attempt.at >= self.solution_at

    def with_attempt(self, answer: str, mistake: str | None) -> Work:
        """Giving the last answer again, as Run All does with a function, is not a new attempt."""
        if self.attempts and (self.attempts[-1].answer, self.attempts[-1].mistake) == (answer, mistake):
            return self
        return replace(self, attempts=(*self.attempts, Attempt(self._now(), answer, mistake)))

    def with_hints(self, hints: int) -> Work:
        return replace(self, hints=max(self.hints, hints))

    def with_solution(self) -> Work:
        return replace(self, solution_at=self.solution_at or self._now())

    def merged(self, other: Work) -> Work:
        attempts = sorted({*self.attempts, *other.attempts}, key=lambda a: (a.at, a.answer, a.mistake or ""))
        shown = [at for at in (self.solution_at, other.solution_at) if at]
        return Work(tuple(attempts), max(self.hints, other.hints), min(shown, default=None))

    def since(self, earlier: Work) -> Work:
        """What has been added to that."""
        old = set(earlier.attempts)
        return Work(
            tuple(attempt for attempt in self.attempts if attempt not in old),
            self.hints if self.hints > earlier.hints else 0,
            None if self.solution_at == earlier.solution_at else self.solution_at,
        )

    def _now(self) -> datetime:
        """Later than all that is recorded, so that the order survives a coarse or a slow clock."""
        recorded = [at for at in (self.solution_at, *(attempt.at for attempt in self.attempts)) if at]
        return max([datetime.now(UTC), *(at + timedelta(microseconds=1) for at in recorded)])


@dataclass(frozen=True)
class Progress:
    name: str = ""
    exercises: Mapping[str, Work] = field(default_factory=dict)
    """The work on each exercise, by id. Ids that this release does not know are kept as they are."""

    def work(self, id: str) -> Work:
        return self.exercises.get(id, Work())

    def with_work(self, id: str, work: Work) -> Progress:
        return replace(self, exercises={**self.exercises, id: work})

    def merged(self, other: Progress) -> Progress:
        """The work of both, under this one's name if it has one."""
        ids = {*self.exercises, *other.exercises}
        return Progress(
            self.name or other.name, {id: self.work(id).merged(other.work(id)) for id in sorted(ids)}
        )

    def since(self, earlier: Progress) -> Progress:
        """What has been added to that."""
        added = {id: work.since(earlier.work(id)) for id, work in self.exercises.items()}
        return Progress(
            "" if self.name == earlier.name else self.name,
            {id: work for id, work in added.items() if work != Work()},
        )

    def goes_with(self, other: Progress) -> bool:
        """Whether that can be added with no fear of mixing up two people's work."""
        if self.name and other.name:
            return name_words(self.name) == name_words(other.name)
        # No two people give an answer in the same microsecond.
        return not (self.exercises or self.name) or any(
            set(work.attempts) & set(other.work(id).attempts) for id, work in self.exercises.items()
        )


def name_words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold()))
