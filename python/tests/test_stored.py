"""What the first release pickled still opens."""

import pickle
from pathlib import Path

import samegame

STORED = pickle.loads((Path(__file__).parents[2] / "tests" / "fixtures" / "python-v1.pickle").read_bytes())


def test_boards_keep_their_tiles_and_their_own_rules():
    assert {name: str(board).split() for name, board in STORED["boards"].items()} == {
        "letters": ["a--", "ab-", "ccb"],
        "zeros on top": ["aab", "bcc"],
        "counting": ["bcd", "ccb", "dbb"],
        "digits": ["aab", "bcc"],
        "one row": ["ddc"],
        "cleared": ["--", "--"],
        "own rules": ["aab", "abb", "ccb"],
    }
    assert samegame.solve(STORED["boards"]["own rules"], playouts=50).score == 5


def test_rules_answers_and_positions_open():
    assert STORED["rules"] == samegame.Rules("former")
    assert (STORED["answer"].score, len(STORED["answer"].moves)) == (4015, 21)
    assert STORED["answer"].rules == samegame.Rules("popstar", close_columns="right")
    assert STORED["position"].moves == [(1, 4), (1, 5)]


def test_a_solver_goes_on():
    solver = STORED["solver"]
    assert (solver.best, solver.playouts) == (STORED["answer"], 300)
    assert solver.advance(playouts=100).score >= 4015
