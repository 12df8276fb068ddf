"""Binder, rehearsed without Docker: the Dockerfile is read, and its steps are run in a plain environment."""

import secrets

import pytest

from brook_logic.jupyter.handouts import START_PAGE
from tests.browser.confinement import confined_page
from tests.browser.playing import play_round
from tests.install.studying import LESSON, answer_an_exercise, carry_progress, exercise
from tools.browser import Notebook, free_port, serving

pytestmark = pytest.mark.install

# As Binder does with an idle one: on the server, with no word to the page.
_END_KERNEL = """async () => {
    const { baseUrl, token } = jupyterapp.serviceManager.serverSettings;
    const { id } = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    await fetch(`${baseUrl}api/kernels/${id}?token=${token}`, { method: "DELETE" });
}"""


@pytest.fixture(scope="module")
def visit(browser, image, clone, home):
    """Follows a link into a server that is started as Binder starts it: in the repository, under a prefix."""
    port, token = free_port(), secrets.token_hex(16)
    url = f"http://127.0.0.1:{port}/user/student/"
    command = [
        str(image.scripts / "jupyter-lab"),
        *("--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1", f"--port={port}"),
        f"--ServerApp.root_dir={clone}",
        "--ServerApp.base_url=/user/student/",
        "--LabApp.extension_manager=readonly",
    ]

    def follow(urlpath):
        page, traffic = confined_page(browser, url, height=1600)
        page.goto(f"{url}{urlpath}?token={token}")
        return Notebook(page), traffic

    variables = {**image.variables, "JUPYTER_TOKEN": token, "JUPYTER_DATA_DIR": str(home / "data")}
    with serving(command, port, home, variables):
        yield follow


def test_the_dockerfile_copies_the_repository_then_installs_it_then_sets_it_up(
    repo2docker, clone, python_version
):
    dockerfile = repo2docker.run("repo2docker", "--no-build", clone)
    steps = [
        # The lock file of that Python, with its punctuation escaped.
        f"environment-2epy-2d{python_version.replace('.', '-2e')}-2dlinux",
        " src/ ${REPO_DIR}/",
        'pip install --no-cache-dir -r "binder/requirements.txt"',
        "RUN ./binder/postBuild",
    ]
    places = [dockerfile.index(step) for step in steps]
    assert places == sorted(places)


def test_the_install_leaves_the_images_own_jupyter_alone(image, image_versions):
    versions = image.versions()
    assert {name: versions[name] for name in image_versions} == image_versions
    assert {"brook-logic", "voila"} <= versions.keys()


def test_the_plain_link_opens_the_start_page_with_no_pop_up(visit):
    start, traffic = visit("")
    start.wait_for_kernel()
    assert start.page.evaluate("jupyterapp.shell.currentWidget.context.path") == START_PAGE
    # JupyterLab asks about news a moment after it has started.
    start.page.wait_for_timeout(2000)
    assert start.page.locator(".Toastify__toast").all_inner_texts() == []
    assert traffic.stopped == []
    start.close()


def test_a_lesson_runs_by_itself_and_its_progress_outlives_the_kernel(visit, clone, tmp_path):
    lesson, traffic = visit(f"lab/tree/{LESSON}")
    answer_an_exercise(lesson)
    assert (clone / "lessons" / "brook-progress.json").is_file()
    carry_progress(lesson, tmp_path)

    lesson.page.evaluate(_END_KERNEL)
    lesson.page.get_by_role("button", name="Start again").click()
    lesson.run_all()
    exercise(lesson).get_by_text("✓ solved").wait_for()
    assert (lesson.faults(), traffic.stopped) == ([], [])
    lesson.close()


def test_the_link_to_the_play_app(visit):
    app, traffic = visit("voila/render/notebooks/play.ipynb")
    play_round(app.page)
    assert (app.faults(), traffic.stopped) == ([], [])
    app.close()
