"""An assignment, once its file has been read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from brook_logic.teach.exercises.exercise import TextExercise


class Task(NamedTuple):
    key: str
    """What its answers are kept under, such as `bits-2`. Tasks of other kinds can come and go around it."""
    kind: str
    """A kind of generated task, or an exercise's id, or `own`."""
    title: str
    make: Callable[[str], TextExercise]
    """From a seed to the exercise. Only a generated task looks at the seed."""
    is_of_the_course: bool = False
    is_sealed: bool = False
    """Whether this is a student's copy, in which a dummy stands for the teacher's answer."""


@dataclass(frozen=True, eq=False)
class Assignment:
    id: str
    title: str
    tries: int
    tasks: tuple[Task, ...]
    document: Mapping[str, Any]
    """The file's TOML, as it was parsed."""

    @property
    def labels(self) -> list[str]:
        return [f"Task {number} ({task.kind})" for number, task in enumerate(self.tasks, 1)]

    def exercise(self, task: Task, variant: str) -> TextExercise:
        """The task, as it is for whoever has this variant."""
        return task.make(f"{self.id}/{variant}/{task.key}")
