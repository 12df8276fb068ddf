"""Click to paint in JupyterLab: the table, against the least that any anywidget can do.

One notebook holds both. A real mouse plays rounds at the table, and presses the lone button after each move.
The page itself times each click, from its event to the end of the first frame after the widget has changed.
"""

from collections.abc import Iterator
from statistics import median

import nbformat
from playwright.sync_api import Locator, sync_playwright

from benchmarks.measuring import Row, duration
from tools.browser import launch, running_lab

CLICKS = 45
_ONE_BUTTON = '''
import anywidget, traitlets

class Button(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = Object.assign(el.appendChild(document.createElement("button")), { id: "lone" });
        button.textContent = "0";
        button.onclick = () => model.send({});
        model.on("change:clicks", () => (button.textContent = model.get("clicks")));
    } }"""
    clicks = traitlets.Int().tag(sync=True)

button = Button()
button.on_msg(lambda *_: setattr(button, "clicks", button.clicks + 1))
button
'''
_TABLE = "from brook_logic.widgets.table import Table\nTable(seed=1)"
_TIME_NEXT_CLICK = """watched => {
    const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["class"] };
    window.painted = new Promise(done => addEventListener("click", ({ timeStamp }) => {
        new MutationObserver((_, observer) => {
            observer.disconnect();
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => done(performance.now() - timeStamp);
            requestAnimationFrame(() => port2.postMessage(0));
        }).observe(watched, changes);
    }, { capture: true, once: true }));
}"""
_MOVES = [
    *(f"[data-act={action}]:enabled" for action in ("ask", "guess", "step", "deal")),
    "[data-act=relation] >> nth=3",
    ".possible[data-act=pick]",
]
"""The first of these that is on offer plays on."""


def click_to_paint(control: Locator, watched: Locator, pause: int) -> float:
    watched.evaluate(_TIME_NEXT_CLICK)
    control.hover()
    # Long enough for the last click's animations to end. It varies, so that clicks fall all over a frame.
    control.page.wait_for_timeout(650 + pause % 17)
    control.page.mouse.down()
    control.page.mouse.up()
    return float(control.page.evaluate("painted")) / 1000


def run() -> Iterator[Row]:
    with sync_playwright() as playwright, running_lab(launch(playwright)) as lab:
        notebook = nbformat.v4.new_notebook(metadata={"kernelspec": {"name": "python3", "display_name": ""}})
        notebook.cells = [nbformat.v4.new_code_cell(code) for code in (_TABLE, _ONE_BUTTON)]
        notebook.cells[1].metadata["jupyter"] = {"source_hidden": True}
        nbformat.write(notebook, lab.folder / "paint.ipynb")
        page = lab.open("paint.ipynb", height=1100).run_all().page
        table, button = page.locator(".brook .panel"), page.locator("#lone")
        ours: list[float] = []
        least: list[float] = []
        while len(ours) < CLICKS:
            control = next(found.first for move in _MOVES if (found := table.locator(move)).count())
            ours.append(click_to_paint(control, table, 7 * len(ours)))
            least.append(click_to_paint(button, button, 7 * len(least)))
    yield Row(
        f"click to paint at the table, median of {CLICKS}",
        duration(median(ours)),
        f"a one-button anywidget {duration(median(least))}",
        f"{median(ours) / median(least):.2f}× as long",
    )
