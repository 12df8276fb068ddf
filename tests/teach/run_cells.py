"""Run a notebook's cells in this process, and print as JSON what it showed and what it reached for."""

import ast
import contextlib
import io
import json
import sys
from pathlib import Path

FORBIDDEN_EVENTS = ("_thread.start_", "socket.connect", "socket.getaddrinfo", "subprocess.Popen", "os.fork")


def shown_by(path):
    """The value of each cell's last line."""
    names = {"__name__": "__main__"}
    for cell in json.loads(Path(path).read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code" and (body := ast.parse("".join(cell["source"])).body):
            last = body.pop() if isinstance(body[-1], ast.Expr) else None
            exec(compile(ast.Module(body, []), path, "exec"), names)
            if last:
                yield eval(compile(ast.Expression(last.value), path, "eval"), names)


def main(student):
    forbidden = set()
    sys.addaudithook(lambda event, _: forbidden.add(event) if event.startswith(FORBIDDEN_EVENTS) else None)
    from brook_logic.screens.exercise.screen import ExerciseScreen
    from brook_logic.screens.progress.saved import SavedScreen
    from brook_logic.screens.screen import Screen

    with contextlib.redirect_stdout(io.StringIO()):
        shown = [getattr(value, "screen", value) for value in shown_by(student)]
    panels = [value for value in shown if isinstance(value, Screen)]
    exercises = [panel for panel in panels if isinstance(panel, ExerciseScreen)]
    report = {
        "forbidden": sorted(forbidden | {"matplotlib", "numpy"} & set(sys.modules)),
        "exercises": [panel.exercise.id for panel in exercises],
        "marked": [panel.exercise.id for panel in exercises if panel.mark or panel.explained],
        "own_widgets": [type(panel).__name__ for panel in panels if not isinstance(panel, SavedScreen)],
        "without_picture": [type(panel).__name__ for panel in panels if not panel.picture()],
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main(sys.argv[1])
