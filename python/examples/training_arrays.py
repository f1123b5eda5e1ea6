"""Turns the solver's games into arrays to learn a policy and a value from, and saves them as `games.npz`."""

import numpy as np

import samegame

BOARDS = 16
SIDE = 15


def main() -> None:
    boards = [samegame.generate(SIDE, SIDE, seed=seed) for seed in range(BOARDS)]
    games = [samegame.solve(board, "standard", playouts=20_000, seed=1).moves for board in boards]
    actions = np.zeros((max(map(len, games)), BOARDS), np.int64)
    for game, moves in enumerate(games):
        actions[: len(moves), game] = [(row - 1) * SIDE + column - 1 for row, column in moves]

    batch = samegame.Batch(boards, "standard")
    steps = [(batch.boards, batch.legal, ~batch.done, batch.step(turn)) for turn in actions]
    positions, legal, is_playing, rewards = map(np.array, zip(*steps))
    returns = rewards[::-1].cumsum(axis=0)[::-1]

    np.savez_compressed(
        "games.npz",
        boards=positions[is_playing],
        legal=legal[is_playing],
        actions=actions[is_playing],
        returns=returns[is_playing],
    )
    print(f"games.npz holds {is_playing.sum()} positions of {BOARDS} games, which score {returns[0].mean():.0f} each")


if __name__ == "__main__":
    main()
