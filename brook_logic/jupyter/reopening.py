"""A Jupyter server extension: a saved notebook reopens with its widgets' pictures, and not with errors.

JupyterLab saves a reference to each live widget. Once the kernel is gone, it shows "model not found" there.
So a notebook with no kernel is served without those references. Its file is not touched.
"""

from inspect import iscoroutinefunction
from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def drop_live_widgets(notebook: Any) -> None:
    """Leave each widget's picture and text to stand in for it."""
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def _load_jupyter_server_extension(server: Any) -> None:
    from tornado.ioloop import IOLoop

    # Wait for the other extensions, since jupytext's replaces the contents manager.
    IOLoop.current().add_callback(_serve_pictures, server)


def _serve_pictures(server: Any) -> None:
    get = server.contents_manager.get
    if not iscoroutinefunction(get):
        return

    async def get_without_dead_widgets(*arguments: Any, **options: Any) -> Any:
        model = await get(*arguments, **options)
        notebook = model["content"] if model["type"] == "notebook" else None
        # A notebook that stores its widgets' state can show them with no kernel.
        if not notebook or "widgets" in notebook["metadata"]:
            return model
        if not await server.session_manager.session_exists(model["path"]):
            drop_live_widgets(notebook)
        return model

    server.contents_manager.get = get_without_dead_widgets
