"""Who is let in, and what happens to bad or greedy input. Each server is the test's own, on loopback."""

import json
import re
import threading
import time
from types import SimpleNamespace

import pytest
from websockets import ConnectionClosed, InvalidStatus

from brook_logic.cli import main
from brook_logic.errors import LimitError
from brook_logic.server import codes, limits, shares, standalone
from brook_logic.server.doors import SERVER
from brook_logic.server.page import Page
from brook_logic.server.site import Access
from brook_logic.server.workers import far_slot
from tests.server.doing import answer, downloaded_progress, hello
from tests.server.sleeper import Sleeper
from tools.visitors import Tab

SOLO_PAGES = ("", "play", "check", "puzzles", "lessons/1", "lessons/1/solutions", "poll")
HOST_PAGES = (
    "host",
    "host/1",
    "host/1/projector",
    "host/1/marks.csv",
    "host/1/progress.zip",
    "lessons/1/teacher",
)
ELSEWHERE = "elsewhere.invalid"
"""Only ever written in a header."""


def closing_words(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(60)
    return closed.value.rcvd and closed.value.rcvd.reason


def test_on_a_network_every_page_and_socket_needs_a_code(lan):
    stranger = lan.person()
    for path in SOLO_PAGES:
        assert stranger.ask(path).headers["Location"] == "/join"
        assert json.loads(stranger.socket(path).recv(60)) == {"go": "join"}
    assert lan.call(lambda site: site.database.rows("SELECT * FROM visitors")) == []
    assert stranger.join(lan.call(lambda site: site.codes.of(SERVER, "")), "").status == 303
    assert stranger.open("play")["play"].html


@pytest.mark.parametrize("access", [Access.LOOPBACK, Access.LAN])
def test_the_hosts_pages_need_the_secret(serve, access):
    server = serve(access)
    teacher, _, code = server.open_class()
    student = server.student(code, "Ana")
    assert student.ask("unlock?secret=guess%C3%A9").status == student.ask("unlock").status == 403
    for path in HOST_PAGES:
        assert student.ask(path).headers["Location"] == "/unlock"
        assert json.loads(student.socket(path).recv(60)) == {"go": "unlock"}
        assert teacher.ask(path).status == 200
    tab = student.open("play")
    tab.socket.send(hello("board-1"))
    tab.socket.send("{}")
    assert tab.hear() == {}


def test_requests_from_another_site_are_refused(solo):
    *_, code = solo.open_class()
    ana = solo.person()
    assert "script-src 'self';" in ana.ask("").headers["Content-Security-Policy"]
    for origin in (f"http://{ELSEWHERE}", "http://127.0.0.1:1", "null", "http://["):
        assert ana.ask("join", {"code": code, "name": "Ana"}, Origin=origin).status == 403
        with pytest.raises(InvalidStatus, match="403"):
            ana.socket("play", origin=origin)
    assert ana.ask("play", Host=f"{ELSEWHERE}:{solo.port}").status == 403


def test_names_stay_text(lan):
    teacher, page, code = lan.open_class()
    name = "<img src=x>\"'); {{7*7}}--"
    student = lan.student(code, name)
    page.shows("board-1", "&lt;img")
    texts = [student.ask(path).text for path in ("", "join", "leave", 'join?code="><img&name="><img')]
    texts += [*page.heard, *teacher.open("host/1/projector").heard, *student.open("").heard]
    assert not any("<img src=x" in text or "><img&" in text or '"><img"' in text for text in texts)
    assert downloaded_progress(student).name == name
    for bad, why in [("", "Type a name"), ("\u200d\x00 ", "Type a name"), ("x" * 31, "at most 30")]:
        assert why in lan.person().join(code, bad).text


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, used=0.0)
    stopped = SimpleNamespace(monotonic=lambda: clock.now, thread_time=lambda: clock.used)
    monkeypatch.setattr(codes, "time", stopped)
    monkeypatch.setattr(shares, "time", stopped)
    return clock


def test_guessing_is_slowed_to_two_codes_a_second(clock):
    brake, tried = codes.Brake(), 0
    for tick in range(10_000):
        clock.now = tick / 10
        try:
            tried += clock.now + brake.take_turn() <= 1000
        except LimitError:
            continue
    assert tried == limits.FREE_WRONG_CODES + 2 * 1000


def test_a_class_behind_one_address_is_not_locked_out(lan, clock, monkeypatch):
    monkeypatch.setattr(limits, "FREE_WRONG_CODES", 3)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0)
    _, page, code = lan.open_class()
    [key] = re.findall(r"key=(\w+)", page["controls-1"].html)
    for number in range(6):
        lan.student(code, f"Right {number}")
    wrong = "BBBBBB" if code != "BBBBBB" else "CCCCCC"
    replies = [lan.person().join(wrong, "Ana", key).text for _ in range(4)]
    assert ["Too many wrong codes" in reply for reply in replies] == [False, False, False, True]
    assert "Too many wrong codes" in lan.person().join(code, "Typed").text, "Else a guess would be answered."

    scanner = lan.person()
    assert "Period 3" in scanner.ask(f"join?code={code}&key={key}").text
    assert "Period 3" not in scanner.ask(f"join?code={code}&key=0").text
    assert scanner.join(code, "Scanned", key).status == 303
    clock.now += 1
    lan.student(code, "Later")


@pytest.mark.parametrize(
    "message",
    [
        "",
        "[",
        "[]",
        "[" * 99_999,
        b"\xff",
        '{"screen": 1}',
        '{"screen": "play", "page": "tab", "action": []}',
    ],
    ids=range(7),
)
def test_a_malformed_message_closes_only_its_own_page(solo, message):
    ana = solo.person()
    good, bad = ana.open("play"), ana.open("play")
    bad.socket.send(message)
    assert "cannot read" in closing_words(bad.socket)
    assert "file" in good.act("play", "save")


def test_an_oversized_file_is_refused_and_the_page_goes_on(solo):
    tab = solo.person().open("play")
    tab.act("play", "load", "photo.jpg", data=bytes(limits.ACTION_BYTES + 1))
    assert "up to 150 kB" in tab["play"].notice
    assert "file" in tab.act("play", "save")
    tab.socket.send("x" * (2**20 + 1))
    assert "too big" in closing_words(tab.socket)


def test_whoever_uses_more_than_their_share_waits_alone(clock):
    all_shares = shares.Shares()
    with all_shares.charge("ana"):
        clock.used += limits.BURST_SECONDS
    assert all_shares.wait("ana") == 0
    with all_shares.charge("ana"):
        clock.used += 0.5
    assert (all_shares.wait("ana"), all_shares.wait("ben")) == (pytest.approx(5), 0)


def test_a_flood_holds_up_nobody_else(solo, monkeypatch):
    monkeypatch.setattr(limits, "BURST_SECONDS", 0.02)
    monkeypatch.setattr(limits, "SHARE_OF_TIME", 0.001)
    flood = solo.person()
    flood.ask("")
    socket = Tab(flood.socket("play"), [])
    for _ in range(500):
        socket.socket.send("{}")
    other = solo.person()
    other.ask("")
    assert Tab(other.socket("play"), ["play"])["play"].html
    socket.catch_up()
    assert len(socket.heard) < 250


def test_too_many_tabs_or_pages_are_told_the_limit(solo, monkeypatch):
    monkeypatch.setattr(limits, "TABS", 2)
    ana = solo.person()
    oldest, *_ = [ana.open("play") for _ in range(3)]
    assert "more than 2 tabs" in closing_words(oldest.socket)
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    assert "is full" in closing_words(ana.socket("play"))


@pytest.mark.slow
def test_a_slow_check_holds_up_nobody_and_is_stopped_at_the_limit(solo, monkeypatch, tmp_path):
    def add_page(site):
        site.add_page("slow", lambda _: Page("Slow", {"slow": far_slot(Sleeper, site.workers, 1000)}))

    solo.call(add_page)
    slow, signal = solo.person().open("slow"), tmp_path / "working"
    waiting = threading.Thread(target=slow.act, args=("slow", "work", str(signal)))
    waiting.start()
    deadline = time.monotonic() + 60
    while not signal.exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)

    lesson, check = solo.person().open("lessons/1"), solo.person().open("check")
    answer(lesson, "01-unseen", "48")
    check.act("check", "example")
    assert "✓ solved" in lesson["01-unseen"].html and "forced" in check["check"].html.lower()
    assert waiting.is_alive()
    signal.unlink()
    waiting.join()
    assert "1 done" in slow["slow"].html

    monkeypatch.setattr(limits, "WORKER_SECONDS", 0.3)
    slow.act("slow", "work", str(signal))
    assert "stopped after 0.3 seconds" in slow["slow"].notice and "1 done" in slow["slow"].html


@pytest.mark.parametrize(("flags", "address"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_the_command_listens_on_loopback_unless_told_otherwise(tmp_path, monkeypatch, capsys, flags, address):
    """It is given a loopback socket whatever it asks for, and is stopped as soon as it has greeted."""
    asked, bind = [], standalone.bind_sockets

    def bind_loopback(port, address, **options):
        asked.append(address)
        return bind(0, "127.0.0.1")

    def greet(words):
        print(words)
        raise KeyboardInterrupt

    adapter = SimpleNamespace(
        ips=[SimpleNamespace(ip=ip, is_IPv4=True) for ip in ("172.17.0.1", "127.0.0.1", "192.168.1.9")]
    )
    monkeypatch.setattr(standalone, "bind_sockets", bind_loopback)
    monkeypatch.setattr(standalone.ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr("typer.echo", greet)
    # A browser test leaves an event loop running in the main thread.
    command = ["serve", "--no-browser", f"--data={tmp_path}", *flags]
    thread = threading.Thread(target=pytest.raises, args=(SystemExit, main, command))
    thread.start()
    thread.join()
    said = capsys.readouterr().out
    assert asked == [address] and "unlock?secret=" in said
    assert ("Brook is at http://192.168.1.9:" in said) == ("need a code" in said) == bool(flags)
