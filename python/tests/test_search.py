import _thread
import pickle
import runpy
import signal
import threading
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import samegame

BOARD = samegame.generate(seed=1)
AN_HOUR = 3600


def test_solve_gives_a_checked_answer():
    answer = samegame.solve(BOARD.to_array(), rules="standard", time=0.05)
    assert samegame.check(str(BOARD), answer.moves, "standard").score == answer.score
    assert samegame.solve("aab\nabb\nccb", rules="standard").score == 1005


@pytest.mark.parametrize("algorithm", ["auto", "anneal", "nmcs", "nrpa", "gnrpa", "uct", "beam"])
def test_a_count_repeats_and_the_seed_counts(algorithm):
    def solve(seed):
        return samegame.solve(BOARD, playouts=2000, algorithm=algorithm, threads=2, seed=seed)

    assert solve(1) == solve(1)
    assert algorithm == "beam" or solve(1) != solve(2)


def test_one_search_at_level_0_is_one_playout():
    solver = samegame.Solver(BOARD, algorithm="nmcs", playout="random", threads=1, params={"level": 0})
    solver.advance(once=True)
    assert solver.playouts == 1


def test_the_solver_reports_each_gain_and_goes_on_after_pickling():
    solver = samegame.Solver(BOARD, "standard")
    scores = []
    first = solver.advance(playouts=2000, on_improvement=lambda better: scores.append(better.score))
    assert scores == sorted(set(scores))
    assert scores[-1] == first.score
    restored = pickle.loads(pickle.dumps(solver))
    assert restored.best == first
    assert restored.advance(playouts=50_000).score > first.score
    assert restored.playouts >= 52_000


def test_ctrl_c_stops_a_search_and_the_solver_keeps_its_best():
    solver = samegame.Solver(BOARD)
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only if the search has released the interpreter's lock.
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        solver.advance(AN_HOUR)
    assert solver.best.score > 0


def test_a_callback_can_cancel_or_raise():
    solver = samegame.Solver(BOARD)
    assert solver.advance(AN_HOUR, on_improvement=lambda _: solver.cancel()).moves
    with pytest.raises(ZeroDivisionError):
        samegame.solve(BOARD, time=AN_HOUR, on_improvement=lambda _: 1 / 0)
    with pytest.raises(RuntimeError, match="is searching"):
        solver.advance(AN_HOUR, on_improvement=lambda _: solver.advance(1))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"time": -1}, "seconds"),
        ({"time": float("nan")}, "seconds"),
        ({"time": 1, "playouts": 5}, "only one"),
        ({"playouts": -1}, "out of range"),
        ({"threads": 0}, "1 to 256"),
        ({"seed": 2**64}, "out of range"),
        ({"once": True}, "no end of its own"),
        ({"algorithm": "best"}, "not one of auto"),
        ({"rules": "standrad"}, "presets are"),
        ({"rules": samegame.Rules(min_group=0)}, "1 to 5"),
        ({"rules": samegame.Rules(move_score=[2**62] * 9)}, "overflow|too large"),
        ({"params": {"hto": 5}}, "did you mean `hot`"),
    ],
)
def test_a_bad_argument_is_a_value_error(arguments, message):
    with pytest.raises(ValueError, match=message):
        samegame.solve(BOARD, **arguments)


def test_the_example_runs(capsys):
    runpy.run_path(str(Path(__file__).parents[1] / "examples" / "own_search.py"), run_name="__main__")
    ours, theirs = (int(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert theirs > ours


def test_the_solvers_games_become_training_arrays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(Path(__file__).parents[1] / "examples" / "training_arrays.py"), run_name="__main__")
    games = np.load("games.npz")
    assert games["legal"].reshape(-1, 225)[np.arange(len(games["actions"])), games["actions"]].all()
    first = samegame.generate(seed=0)
    assert games["boards"][0].tolist() == first.to_list()
    assert games["returns"][0] == samegame.solve(first, "standard", playouts=20_000, seed=1).score


def test_terms_may_be_fractions_where_the_total_is_whole():
    halves = samegame.Rules("tatham", min_group=1, move_score=[0, 0.5, Fraction(1, 2)])
    assert samegame.solve("112\n133\n312", rules=halves, playouts=1000).score == 17
    sixths = samegame.Rules("tatham", move_score=[0, 1 / 3, 1 / 2, 1 / 6])
    assert samegame.solve("aaaa", rules=pickle.loads(pickle.dumps(sixths)), playouts=1).score == 20
    with pytest.raises(ValueError, match="for k = 1 these terms give 1/2"):
        samegame.Rules(move_score=[0, 0.5])
    with pytest.raises(ValueError, match="not a number"):
        samegame.Rules(move_score=["4,-4"])
