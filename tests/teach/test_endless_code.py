"""A student's code cannot take the page down, and the code that is saved runs by itself."""

import linecache
import sys
from itertools import count

import pytest

from brook_logic import Strategy
from brook_logic.bots import STRATEGIES
from brook_logic.lessons.lesson_09 import race as race_module
from brook_logic.lessons.lesson_09.race import Race
from brook_logic.teach import catalog
from brook_logic.teach.exercises import watch
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.progress.format import read_progress
from brook_logic.widgets import course

DEALS = catalog.find("08-count-deals")
_cells = count()


def cell(code, names=None):
    """Run code as a notebook does, and give its names."""
    names, file = names or {"__name__": "__main__"}, f"<cell {next(_cells)}>"
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    exec(compile(code, file, "exec"), names)
    return names


def function(body):
    return cell("def f(*given):\n" + "".join(f"    {line}\n" for line in body.split("\n")))["f"]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(watch, "MOST_STEPS", 40_000)


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("while True: pass", "`while True: pass` (line 2"),
        ("for a in range(3):\n  n = 0\n  while n < 1:\n    a += 1", "`while n < 1:`"),
        ("while given:\n  for a in range(9):\n    b = a", "`while given:`"),
        (
            "def g():\n  while 1:\n    a = 1\nfor a in range(3):\n  g()",
            "`while 1:` (line 3 of its cell, in `g`)",
        ),
        ("while True:\n  try:\n    a = 1\n  except Exception:\n    pass", "`while True:`"),
        ("while 2:\n  try:\n    while 3:\n      a = 1\n  except:\n    pass", "`while 3:`"),
        ("while 2:\n  try:\n    while 3:\n      a = 1\n  finally:\n    continue", "`while 3:`"),
        ("try:\n  while 3:\n    a = 1\nexcept BaseException:\n  return 0", "`while 3:`"),
        (
            "import contextlib\nwhile 2:\n  with contextlib.suppress(BaseException):\n    while 3: a = 1",
            "`while 3",
        ),
        ("import heapq, itertools\nreturn heapq.nsmallest(2, itertools.count())", "heapq.nsmallest"),
        ("import itertools\nreturn itertools.count()", "still running"),
        ("import brook_logic as bl\nreturn bl.simulate(['greedy'] * 5, 10**5)", "bl.simulate"),
        ("import brook_logic as bl\nwhile True:\n  bl.CardSet('2S 3S')", "`while True:`"),
        ("while True:\n  yield 1", "`while True:`"),
        ("import itertools\nreturn sum(1 for _ in itertools.count())", "loop at `return sum"),
        ("import sys\nwhile True:\n  print('x' * 99)\n  print(1, file=sys.stderr)", "`while True:`"),
        ("return f()", "calls deep, at `return f()`"),
        ("return any(f() for _ in 'ab')", "calls deep"),
        ("try:\n  f()\nexcept:\n  f()", "calls deep"),
    ],
)
def test_it_is_stopped_and_the_place_is_named(body, named, impatient, capsys):
    before = sys.gettrace(), sys.getrecursionlimit()
    mark = DEALS.check(function(body))
    assert mark.mistake == "endless" and named in mark.message
    assert (sys.gettrace(), sys.getrecursionlimit()) == before and capsys.readouterr() == ("", "")
    assert sys.exception() is None


@pytest.mark.parametrize(
    "body",
    [
        "import time\nwhile True:\n  time.sleep(0.01)",
        "import constraint\nproblem, n = constraint.Problem(), 0\nproblem.addVariables('abc', given[0])\n"
        "while problem.getSolution(): n += 1",
    ],
    ids=["waiting", "solving"],
)
def test_slow_steps_are_stopped_by_the_clock(body, monkeypatch):
    monkeypatch.setattr(watch, "MOST_SECONDS", 0.2)
    assert DEALS.check(function(body)).mistake == "endless"


def test_leaving_python_is_a_crash_and_the_stop_button_still_works():
    assert DEALS.check(function("raise SystemExit")).mistake == "crashed"
    with pytest.raises(KeyboardInterrupt):
        DEALS.check(function("raise KeyboardInterrupt"))


def test_a_fair_slow_solution_passes_and_every_worked_one_uses_little_of_the_allowance(monkeypatch):
    monkeypatch.setattr(watch, "MOST_SECONDS", 600)
    monkeypatch.setattr(watch, "MOST_STEPS", watch.MOST_STEPS // 10)
    slow = function(
        "import itertools\nleft = list(itertools.product(given[0], repeat=3))\n"
        "def fits(a, b, c):\n"
        "  return len({a, b, c}) == 3 and a.suit == b.suit and b.rank < c.rank >= a.rank\n"
        "def tally(deals):\n  return fits(*deals[0]) + tally(deals[1:]) if deals else 0\nreturn tally(left)"
    )
    assert DEALS.check(slow).right
    for exercise in (e for lesson in catalog.all_lessons() for e in lesson.exercises):
        assert not isinstance(exercise, Function) or exercise.check(exercise.answer).right, exercise.id


def test_an_endless_bot_is_stopped_and_the_race_goes_on(impatient):
    race = Race("greedy", Strategy("Mine", STRATEGIES["greedy"].ask, function("while given:\n  a = 1")))
    race.act("play", "1 20")
    assert "Mine had to be stopped" in race.notice and "while given:" in race.notice
    race.act("play", "0 2")
    assert [lane.games for lane in race.lanes] == [2, 0]


def test_a_slow_bot_keeps_the_games_that_it_finished(monkeypatch):
    monkeypatch.setattr(race_module, "monotonic", count(0, 6).__next__)
    race = Race("greedy")
    race.act("play", "0 100")
    assert race.lanes[0].games == 3 and "played 3 of the 100 games" in race.notice


def test_saved_code_runs_in_a_fresh_notebook(progress_file):
    names = cell(
        "import itertools as it\nimport brook_logic as bl\nfrom functools import cache\n"
        "from math import prod\n"
        "SEATS, UNUSED, ACE = 3, 4, bl.Card('AS')\n"
        "def rank(card):\n    return card.rank * ACE.rank\n"
        "def unused():\n    return UNUSED\n"
        "@cache\ndef higher(a, b):\n    return rank(a) > rank(b)\n"
        "suited = lambda a, b: a.suit == b.suit\n"
        "class Deal:\n    def fits(self, a, b, c):\n"
        "        return prod([suited(a, b), higher(c, b), not higher(a, c)])\n"
    )
    code = (
        "def count_deals(deck, n=SEATS):\n    return sum(Deal().fits(*d) for d in it.permutations(deck, n))\n"
    )
    assert course.exercise(DEALS.id, cell(code, names)["count_deals"]).mark.right
    [attempt] = read_progress(progress_file).work(DEALS.id).attempts
    assert DEALS.check(cell(attempt.answer)["count_deals"]).right and "unused" not in attempt.answer.lower()
