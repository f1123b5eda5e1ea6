import copy
import itertools
import pickle
import random

import numpy as np
import pytest

import samegame

SMALL = "aab\nabb\nccb\n"
NUMBERS = [[0, 0, 1], [0, 1, 1], [2, 2, 1]]
CLEARING = [(1, 1), (1, 3), (3, 1)]


@pytest.mark.parametrize(
    "spelled",
    [
        SMALL,
        SMALL.encode("utf-16"),
        "\ufeffAAB\r\nABB\r\nCCB",
        ["aab", "abb", "ccb"],
        ["aab\n", "abb\n", "ccb\n"],
        [list("aab"), list("abb"), list("ccb")],
    ],
)
def test_every_spelling_is_the_same_board(spelled):
    assert samegame.Board(spelled).to_list() == NUMBERS
    assert samegame.check(spelled, CLEARING, rules="standard").score == 1005


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int64, np.float32])
def test_an_array_reads_back_the_same(dtype):
    board = samegame.generate(seed=3)
    assert samegame.Board(board.to_array().astype(dtype)) == board
    assert samegame.Board(board.to_array().T).to_list() == board.to_array().T.tolist()


def test_every_board_of_a_game_survives_pickling_and_an_array():
    generator = random.Random(1)
    for seed in range(60):
        shape = [generator.randint(1, 6), generator.randint(1, 6), generator.choice([1, 2, 3, 26])]
        position = samegame.Position(samegame.generate(*shape, seed), samegame.Rules(min_group=1))
        while True:
            assert pickle.loads(pickle.dumps(position.board)) == position.board
            # Numbers past 9 are read as letters in their order, which renames the colours.
            assert shape[2] > 10 or samegame.Board(position.to_array(), empty=-1) == position.board
            if position.is_over:
                break
            position.play(generator.choice(position.groups()))


def test_zeros_can_mean_empty():
    assert samegame.Board([[0, 0, 2], [1, 0, 2], [1, 3, 3]], empty=0).tiles == 6


def test_two_readings_are_refused_until_a_keyword_chooses():
    with pytest.raises(ValueError, match=r'or Board\(tiles, empty="0"\)'):
        samegame.Board(NUMBERS)
    assert samegame.Board(NUMBERS, empty="none").to_list() == NUMBERS
    text = "2 2\n1 1\n1 2"
    assert [samegame.Board(text, headings=which).rows for which in (False, True, ["size"])] == [3, 2, 2]
    assert samegame.Board("aab\nabb\n\nbba\nbaa", format="grid").rows == 4
    assert samegame.Board("ab cd\ncd ab", cells="characters").columns == 4


@pytest.mark.parametrize("tiles", ["baabca", list("baabca"), np.array([1, 0, 0, 1, 2, 0]), ["ba", "ab", "ca"]])
def test_a_board_by_columns_is_folded_and_turned(tiles):
    assert str(samegame.Board(tiles, size=(2, 3), by_columns="bottom-up")) == "aba\nbac\n"
    assert str(samegame.Board(tiles, size=(2, 3), by_columns="top-down")) == "bac\naba\n"
    with pytest.raises(ValueError, match="size|not a row"):
        samegame.Board(tiles, size=(4, 4))


def test_a_fixed_size_on_its_side_is_asked_about():
    sideways = samegame.generate(7, 9, 4)
    with pytest.raises(ValueError, match=r'(?s)bottom, it reads 9×7.*Board\(tiles, by_columns="bottom-up"\)'):
        samegame.solve(str(sideways), "former", playouts=1)
    assert samegame.Position(sideways, "former").board.rows == 7


def test_a_skipped_title_is_a_warning():
    with pytest.warns(UserWarning, match="line 1: skipped `Level 1`"):
        assert samegame.Board("Level 1\n" + SMALL).rows == 3


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("aab\na?b\nccb", "line 2, column 2"),
        ([[1, 2], [1]], "row 2 has length 1"),
        ([[1, 2], [1, None]], "not a cell"),
        ([[1.5, 2], [1, 2]], "1.5 is not a cell"),
        ([[-2, 2], [1, 2]], "-2 is not a cell"),
        ([["a b", "a"], ["b a", "b"]], "not a cell"),
        (["ab\nab", "ab"], "not one row each"),
        (np.ones((65, 3)), "64"),
        (np.ones((2, 2, 2)), "uint8"),
        (itertools.repeat("ab"), "64"),
        (7, "not a board"),
        ([], "no board|empty"),
    ],
)
def test_a_bad_board_is_a_value_error(board, message):
    with pytest.raises(ValueError, match=message):
        samegame.solve(board, playouts=1)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([(9, 9)], "move 1"),
        (CLEARING[:1], "not finished"),
        ([(1, 2, 3)], "not a move"),
        ([(1, 2**80)], "out of range"),
        ("2\n1 1\n", "2"),
    ],
)
def test_bad_moves_are_a_value_error(moves, message):
    with pytest.raises(ValueError, match=message):
        samegame.check(SMALL, moves)


def test_a_position_steps_through_a_game_and_a_copy_stays_behind():
    position = samegame.Position(SMALL, "standard")
    assert [(group.move, len(group), group.colour, group.points) for group in position.groups()] == [
        ((1, 1), 3, 0, 1),
        ((1, 3), 4, 1, 4),
        ((3, 1), 2, 2, 0),
    ]
    position.play((1, 1))
    copies = [position.copy(), copy.deepcopy(position), pickle.loads(pickle.dumps(position))]
    with pytest.raises(ValueError, match="move 2"):
        position.play((1, 1))
    for move in CLEARING[1:]:
        position.play(move)
    assert (position.is_over, position.points, position.score) == (True, 5, 1005)
    assert position.finish() == samegame.check(SMALL, CLEARING, "standard")
    for behind in copies:
        assert behind.to_array().tolist() == [[-1, -1, 1], [-1, 1, 1], [2, 2, 1]]


def test_rules_are_named_built_or_read():
    standard = samegame.Rules("standard")
    assert samegame.Rules(clear_bonus=1000, deduct_per_colour=True) == standard
    assert samegame.Rules.from_toml("preset = 'standard'") == pickle.loads(pickle.dumps(standard))
    assert samegame.Rules("bubblet", close_columns="right") == samegame.Rules("bubble-breaker")
    assert "former" in samegame.Rules.presets()


def test_an_answer_pickles_prints_and_draws_itself():
    answer = samegame.check(SMALL, np.array(CLEARING), "standard")
    assert pickle.loads(pickle.dumps(answer)) == answer
    assert str(answer) == "3\n1 1\n1 3\n3 1\n"
    assert samegame.check(SMALL, str(answer), "standard") == answer
    assert answer.board._repr_svg_().count("rx=") == 9
    assert "takes 4×b" in answer._repr_svg_()
