"""Modules that have moved since a release. Importing the old path gives the module at the new one.

Programs, students' copies of the notebooks and hubs' settings name these, so no row is ever removed.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    f"brook_logic.{old}": f"brook_logic.{new}"
    for old, new in [
        ("course", "jupyter.handouts"),
        ("reopening", "jupyter.extension"),
        ("solver.deal_solver", "solver.search.deal_solver"),
        ("teach.bayes", "lessons.lesson_09.bayes"),
        ("teach.grades", "teach.puzzles.grades"),
        ("teach.misreadings", "teach.exercises.misreadings"),
        ("teach.number", "teach.exercises.number"),
        ("teach.overheard_rounds", "lessons.lesson_08.overheard_rounds"),
        ("teach.progress_format", "teach.progress.format"),
        ("widgets.bayes_table", "lessons.lesson_09.bayes_table"),
        ("widgets.chance_map", "lessons.lesson_04.chance_map"),
        ("widgets.courtroom", "lessons.lesson_03.courtroom"),
        ("widgets.cutter", "lessons.lesson_05.cutter"),
        ("widgets.eavesdrop", "lessons.lesson_07.eavesdrop"),
        ("widgets.heaps", "lessons.lesson_06.heaps"),
        ("widgets.race", "lessons.lesson_09.race"),
        ("widgets.search_replay", "lessons.lesson_08.search_replay"),
        ("widgets.statement_builder", "lessons.lesson_02.statement_builder"),
        ("widgets.worlds", "lessons.lesson_01.worlds"),
    ]
}


class OldPaths(Loader):
    """Python asks this for a module that it has found nowhere else."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
