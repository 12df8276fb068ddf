"""A Jupyter server extension. It adds our JupyterLab extension, and has the server trust our notebooks."""

import sqlite3
from typing import Any

from brook_logic.jupyter.handouts import DATA, add_to_path, sign_originals


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: Any) -> None:
    # All extensions are linked before any is loaded, so JupyterLab has yet to look for its own.
    add_to_path("JUPYTER_PATH", DATA)


def _load_jupyter_server_extension(server: Any) -> None:
    from tornado.ioloop import IOLoop

    # Wait for the other extensions, since jupytext's replaces the contents manager.
    IOLoop.current().add_callback(_trust, server)


def _trust(server: Any) -> None:
    """Only the server's own notary has the secret and the database that the server's settings name."""
    from nbformat.sign import MemorySignatureStore

    notary = server.contents_manager.notary
    try:
        sign_originals(notary)
    except sqlite3.Error as error:
        # With a locked database the server could open no signed notebook at all.
        server.log.warning(f"{notary.db_file}: {error}. Notebooks are trusted only until this server stops.")
        notary.store.close()
        notary.store = MemorySignatureStore()
        sign_originals(notary)
