import secrets
import sys

import pytest

from brook_logic.jupyter.handouts import LAB_SETTINGS
from tests.server.in_jupyter import teach_a_class
from tools.browser import free_port, serving


@pytest.mark.slow
def test_a_class_inside_a_jupyter_server_that_is_as_strict_as_a_hubs(browser, tmp_path):
    port, token = free_port(), secrets.token_hex(16)
    command = [
        *(
            sys.executable,
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={port}",
        ),
        "--ServerApp.base_url=/user/teacher/",
        "--ServerApp.allow_unauthenticated_access=False",
    ]
    with serving(command, port, tmp_path, {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_PATH": str(LAB_SETTINGS)}):
        teach_a_class(browser, f"http://127.0.0.1:{port}/user/teacher/", token, tmp_path)
