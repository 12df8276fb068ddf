"""The rest of the Binder rehearsal: one launch serves a class. The image's package is an installed wheel."""

import secrets

import pytest

from brook_logic.teach import catalog
from tests.server.in_jupyter import teach_a_class
from tools.browser import free_port, serving
from tools.visitors import Person, Server

pytestmark = pytest.mark.install


def test_the_teachers_link_opens_a_class_whose_students_reach_nothing_of_jupyters(browser, image, tmp_path):
    port, token = free_port(), secrets.token_hex(16)
    command = [
        str(image.scripts / "jupyter-lab"),
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
        "--ServerApp.base_url=/user/teacher/",
    ]
    with serving(command, port, tmp_path, {**image.variables, "JUPYTER_TOKEN": token}):
        teach_a_class(browser, f"http://127.0.0.1:{port}/user/teacher/", token, tmp_path)


def test_the_installed_package_serves_every_lesson(image, tmp_path):
    server = Server(tmp_path, [str(image.scripts / "python"), "-I"])
    try:
        for number in catalog.lesson_numbers():
            assert Person(server.address).open(f"lessons/{number}").screens
    finally:
        server.kill()
