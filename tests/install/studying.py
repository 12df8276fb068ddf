"""What a student does in the first lesson."""

LESSON = "lessons/01-possible-worlds.ipynb"

_EXERCISE = "01-unseen"
_SCROLL_TO_CELL = """async text => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const place = notebook.widgets.findIndex(cell => cell.model.sharedModel.source.includes(text));
    await notebook.scrollToItem(place);
}"""


def exercise(notebook):
    """The one that asks how many cards are left with four in sight."""
    # Binder's JupyterLab keeps in the page only the cells that are in view.
    notebook.page.evaluate(_SCROLL_TO_CELL, _EXERCISE)
    return notebook.page.locator(f"[data-exercise='{_EXERCISE}']")


def answer_an_exercise(notebook):
    panel = exercise(notebook)
    for answer, mark in (("52", "Not yet."), ("48", "Right.")):
        panel.get_by_label("Your answer").fill(answer)
        panel.get_by_role("button", name="Check", exact=True).click()
        panel.get_by_text(mark).wait_for()


def saved_pictures(notebook):
    """JupyterLab shows these only in a notebook that it trusts."""
    return notebook.page.locator(".jp-Notebook:visible .jp-RenderedSVG img")
