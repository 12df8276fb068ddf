"""Run a notebook's cells in this process, and print the first that fails or prints something new."""

import contextlib
import io
import json
import sys
from pathlib import Path
from unittest import mock


def printed(cell):
    """The stored text of a cell's `print` and `display` calls."""
    texts = []
    for output in cell["outputs"]:
        if output["output_type"] == "stream":
            texts += output["text"]
        elif output["output_type"] == "display_data":
            texts += output["data"]["text/plain"]
    return "".join(texts)


def first_change(path):
    """The place of that cell among the code cells, or None."""
    cells = json.loads(Path(path).read_text(encoding="utf-8"))["cells"]
    names = {"__name__": "__main__"}
    with mock.patch(
        "brook_logic.widgets.course.display", lambda data, raw: print(data["text/plain"], end="")
    ):
        for place, cell in enumerate(cell for cell in cells if cell["cell_type"] == "code"):
            try:
                with contextlib.redirect_stdout(io.StringIO()) as now:
                    exec("".join(cell["source"]), names)
            except Exception:
                return place
            if now.getvalue() != printed(cell):
                return place
    return None


if __name__ == "__main__":
    print(json.dumps(first_change(sys.argv[1])))
