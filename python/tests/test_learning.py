import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import samegame
import samegame.environment

RULES = ["contest", "standard", "bubble-breaker", "former", "brick-pop", samegame.Rules(min_group=3)]


def random_actions(batch, generator):
    return (generator.random(batch.legal.shape) + batch.legal).reshape(len(batch), -1).argmax(axis=1)


@pytest.mark.parametrize("rules", RULES)
def test_a_batch_shows_its_games_and_their_rewards_add_up_to_checked_scores(rules):
    boards = [samegame.generate(7, 9, 3, seed) for seed in range(8)]
    batch = samegame.Batch(boards, rules)
    generator = np.random.default_rng(1)
    totals = np.zeros(8, int)
    while not batch.done.all():
        for game in range(8):
            position = batch.position(game)
            assert batch.boards[game].tolist() == position.board.to_list()
            legal = {(row + 1, column + 1) for row, column in np.argwhere(batch.legal[game])}
            assert legal == {tile for group in position.groups() for tile in group.tiles}
        totals += batch.step(random_actions(batch, generator))
    checked = [samegame.check(board, batch.position(game).moves, rules).score for game, board in enumerate(boards)]
    assert totals.tolist() == batch.scores.tolist() == checked


@pytest.mark.parametrize("actions", [[0, 2], [0, -1], [0, 3], [0], [0.0, 0.0], [[0, 0]], "ab", [0, 2**70], None])
def test_bad_actions_change_no_game(actions):
    batch = samegame.Batch(["aab", "aab"])
    with pytest.raises(ValueError, match="action"):
        batch.step(actions)
    assert batch.boards.tolist() == [[[0, 0, 1]]] * 2


def test_only_finished_games_start_again_if_so_asked():
    batch = samegame.Batch(np.array([[[3, 3, 1, 2]], [[3, 3, 1, 1]]]))
    batch.step([0, 0])
    assert batch.done.tolist() == [True, False]
    batch.reset(finished=True)
    assert batch.boards.tolist() == [[[3, 3, 1, 2]], [[1, 1, -1, -1]]]


@pytest.mark.parametrize("boards", [[], "aab", ["aab", "aabb"], samegame.generate()])
def test_a_batch_needs_boards_of_one_size(boards):
    with pytest.raises(ValueError, match="board"):
        samegame.Batch(boards)


def test_tiles_keep_their_identities_and_transpositions_share_a_key():
    assert samegame.Position("cdd\naab", moves=[(2, 1)]).tile_ids().tolist() == [[-1, -1, 2], [0, 1, 5]]
    one, other = samegame.Position("aacbb", moves=[(1, 1), (1, 2)]), samegame.Position("aacbb", moves=[(1, 4), (1, 1)])
    assert one.hash_key == other.hash_key != samegame.Position("aacbb").hash_key


@pytest.mark.parametrize("playout", ["saving", "random", "tabu"])
def test_playouts_are_whole_games_that_follow_their_seed(playout):
    position = samegame.Position(samegame.generate(), "bubble-breaker")
    position.play(position.legal_moves()[0])
    scores = position.playout_scores(2500, playout, seed=3)
    assert position.playout(playout, seed=3).finish().score == scores[0]
    assert len(scores) == 2500 and len(set(scores)) > 50 and len(position.moves) == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"rules": "former", "rows": 9, "columns": 7}, {"board": "aab\nabb\nccb"}])
def test_the_environment_passes_gymnasiums_checker_and_pays_the_score(options):
    environment = gymnasium.make("SameGame-v0", render_mode="ansi", **options)
    check_env(environment.unwrapped)
    _, info = environment.reset(seed=1)
    total, is_over = 0, False
    while not is_over:
        _, reward, is_over, _, info = environment.step(environment.action_space.sample(info["action_mask"]))
        total += reward
    assert total == info["score"] == environment.unwrapped.position.finish().score
