import json
import os
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from math import comb, sqrt
from multiprocessing import get_context
from random import Random
from xml.etree import ElementTree

import pytest

from benchmarks.peers import plain_game
from brook_logic import Game, Strategy, simulate
from brook_logic.bots import STRATEGIES, StrategyError, batches, compare, play_out
from brook_logic.bots.results import Edge, wilson_interval
from brook_logic.cli import main
from brook_logic.errors import BrookError
from tests.game.tables import FIVE

GREEDY = STRATEGIES["greedy"]
MIXED = ["expert", "greedy", "random"]
HOPELESS = Strategy(
    "hopeless", GREEDY.ask, lambda situation, rng: next(iter(situation.view.visible.values()))
)


@pytest.mark.slow
def test_five_random_players_take_14_rounds_and_8_percent_go_to_overtime():
    played = simulate(["random"] * 5, games=4000, seed=1)
    spread = sqrt(
        sum(games * (rounds - played.mean_rounds) ** 2 for rounds, games in played.lengths.items()) / 4000
    )
    assert played.mean_rounds == pytest.approx(14.1, abs=0.2)
    assert spread == pytest.approx(4.8, abs=0.2)
    assert played.overtime_share == pytest.approx(0.08, abs=0.01)
    assert [seat.win_share for seat in played.seats] == pytest.approx([0.2] * 5, abs=0.02)


def test_a_tournament_agrees_with_the_plain_simulator():
    assert simulate(["random"] * 5, games=150).outcomes == Counter(map(plain_game.play, range(150)))


def test_a_tournaments_games_can_be_played_again_from_their_seeds():
    winners = Counter(play_out(Game(FIVE[:3], seed=2 * 10**9 + n), MIXED).winner for n in range(6))
    assert Counter({seat.name: seat.wins for seat in simulate(MIXED, games=6, seed=2).seats}) == winners


def test_ruling_an_endless_game_is_stopped_and_reported_as_unfinished():
    played = simulate([HOPELESS] * 3, games=4, max_rounds=6)
    assert (played.unfinished, played.mean_rounds, [seat.wins for seat in played.seats]) == (4, 6, [0, 0, 0])
    assert "4 unfinished after 6 rounds" in repr(played)
    assert simulate(["random"] * 3, games=9, max_rounds=3).unfinished == 9


def test_a_seed_gives_the_same_result_whatever_the_workers():
    alone = simulate(MIXED, games=10, seed=5)
    assert simulate(MIXED, games=10, seed=6) != alone
    for pool in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, mp_context=get_context("spawn"))):
        with pool:
            assert simulate(MIXED, games=10, seed=5, executor=pool) == alone


def test_a_tournament_runs_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed")
    lineup = [HOPELESS, "greedy", "random"]
    with (
        distributed.LocalCluster(
            n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert simulate(lineup, games=10, executor=client.get_executor()) == simulate(lineup, games=10)


def test_a_strategy_that_cannot_reach_other_processes_gets_advice():
    with ProcessPoolExecutor(1) as pool, pytest.raises(StrategyError, match=r"\.py file"):
        simulate([HOPELESS] * 3, games=5, executor=pool)


def test_with_no_executor_no_thread_or_process_starts_even_for_the_progress_bar():
    program = """
import sys, threading
from brook_logic import simulate
simulate(["greedy"] * 3, games=2, progress=True)
assert threading.active_count() == 1
assert not any(name.startswith("multiprocessing") for name in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert b"Playing 2 games" in done.stderr


def test_the_batches_waiting_do_not_grow_with_the_games(monkeypatch):
    class Counting(Executor):
        waiting = most = 0

        def submit(self, function, *arguments):
            self.waiting += 1
            self.most = max(self.most, self.waiting)
            future = Future()
            future.result = lambda: self.collect(function(*arguments))
            return future

        def collect(self, tally):
            self.waiting -= 1
            return tally

    monkeypatch.setattr(batches, "_MOST_BATCHES_WAITING", 8)
    executor = Counting()
    assert simulate(["random"] * 3, games=401, max_rounds=1, executor=executor).games == 401
    assert executor.most == 8


def test_different_strategies_meet_the_same_shuffles():
    one, other = (play_out(Game(FIVE, seed=9), [name] * 5) for name in ("random", "expert"))
    alike = 0
    for mine, theirs in zip(one.rounds, other.rounds, strict=False):
        # One shuffle, from which each game has passed over its own won cards.
        cards = [
            [card for card in played.cards if card not in mine.won | theirs.won] for played in (mine, theirs)
        ]
        shared = min(map(len, cards))
        assert cards[0][:shared] == cards[1][:shared]
        alike += shared
    assert alike > 15


def test_a_comparison_pairs_its_games():
    found = compare(["greedy", "greedy", HOPELESS], against=["random"] * 2, games=30)
    assert found.tournaments[0] == simulate(["greedy", "random", "random"], games=30)
    same, hopeless = found.edges
    assert (same.gained, same.lost) == (0, 0)
    assert (hopeless.gained, hopeless.lost) == (0, found.tournaments[0].seats[0].wins)
    assert same.sentence.endswith("too close to call.")
    assert hopeless.sentence.endswith("worse.")


@pytest.mark.parametrize("share", [0.05, 0.2, 0.45])
def test_the_interval_covers_the_true_share_95_times_in_100(share):
    intervals = {wins: wilson_interval(wins, 300) for wins in range(301)}
    covering = [wins for wins, (low, high) in intervals.items() if low <= share <= high]
    chance = sum(comb(300, wins) * share**wins * (1 - share) ** (300 - wins) for wins in covering)
    assert chance == pytest.approx(0.95, abs=0.012)


def test_the_paired_interval_covers_the_true_difference_95_times_in_100():
    rng, covered = Random(0), 0
    for _ in range(2000):
        pairs = Counter(rng.choices(["gained", "lost", "same"], [0.25, 0.1, 0.65], k=200))
        low, high = Edge("a", "b", pairs["gained"], pairs["lost"], 200).interval
        covered += low <= 0.15 <= high
    assert covered / 2000 == pytest.approx(0.95, abs=0.015)


def test_results_draw_themselves_and_keep_a_name_as_text():
    marked = Strategy("<b>&", GREEDY.ask, GREEDY.guess)
    for result in (simulate([marked] * 3, games=2), compare([marked, "random"], games=2)):
        assert "<b>&" in "".join(ElementTree.fromstring(result._repr_svg_()).itertext())


@pytest.mark.parametrize(
    "arguments",
    [
        {"strategies": ["greedy"] * 2},
        {"strategies": ["greedy"] * 14},
        {"strategies": ["greedy", "gredy", "greedy"]},
        {"strategies": GREEDY},
        {"strategies": MIXED, "games": 0},
        {"strategies": MIXED, "games": 1e3},
        {"strategies": MIXED, "games": 10**10},
        {"strategies": MIXED, "seed": None},
        {"strategies": MIXED, "max_rounds": 0},
        {"strategies": MIXED, "executor": 4},
    ],
)
def test_a_malformed_tournament_is_refused(arguments):
    with pytest.raises(BrookError):
        simulate(**arguments)


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["simulate", *arguments])
    return stopped.value.code, *capsys.readouterr()


def test_brook_simulate_prints_the_same_json_for_any_number_of_jobs(capsys):
    arguments = ["--strategies", "greedy, random,random", "--games", "12", "--seed", "4", "--json"]
    code, out, err = run(capsys, *arguments)
    assert (code, out, err) == run(capsys, *arguments, "--jobs", "2")
    results = json.loads(out)
    assert (code, results["games"], results["unfinished"]) == (0, 12, 0)
    assert {"mean_rounds", "overtime_share"} < results.keys()
    assert [seat["strategy"] for seat in results["seats"]] == ["greedy", "random", "random"]
    assert all(seat["interval"][0] <= seat["win_share"] <= seat["interval"][1] for seat in results["seats"])


def test_brook_simulate_prints_a_table_or_a_plain_error(capsys):
    assert "Ana: expert" in run(capsys, "--games", "2")[1]
    code, out, err = run(capsys, "--strategies", "best,random,random")
    assert (code, out) == (2, "")
    assert "Choose random, greedy, expert or master" in err


ANNOUNCING_THE_FIRST_BATCH = """
import signal, sys
from brook_logic.bots import batches
from brook_logic.cli import main

def announce(*arguments):
    batches.Tally.add = add
    print("playing", flush=True)

signal.signal(signal.SIGINT, signal.default_int_handler)
add, batches.Tally.add = batches.Tally.add, announce
main(["simulate", "--strategies", "random,random,random", "--games", "1000000", "--jobs", sys.argv[1]])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C to a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_brook_simulate_and_says_so_and_a_second_does_no_harm(jobs):
    command = [sys.executable, "-c", ANNOUNCING_THE_FIRST_BATCH, jobs]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "playing\n"
            os.killpg(process.pid, signal.SIGINT)
            assert "Stopped" in process.stderr.readline() + process.stderr.readline()
            os.killpg(process.pid, signal.SIGINT)
            # The pipes close only once the workers have gone too.
            assert process.communicate(timeout=60) == ("", "")
            assert process.returncode == 130
        finally:
            process.kill()
