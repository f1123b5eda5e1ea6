"""Times a batch of games, with fresh arrays of boards, legal moves and rewards on every step."""

import time

import numpy as np

import samegame

GAMES = 1024
ROUNDS = 10


def main() -> None:
    batch = samegame.Batch([samegame.generate(seed=seed) for seed in range(GAMES)])
    generator = np.random.default_rng(1)
    turns = []
    moves = 0
    while not batch.done.all():
        moves += int((~batch.done).sum())
        turns.append((generator.random(batch.legal.shape) + batch.legal).reshape(GAMES, -1).argmax(axis=1))
        batch.step(turns[-1])

    started = time.perf_counter()
    for _ in range(ROUNDS):
        batch.reset()
        for actions in turns:
            _ = batch.step(actions), batch.boards, batch.legal, batch.done
    print(f"{ROUNDS * moves / (time.perf_counter() - started):,.0f} moves a second")


if __name__ == "__main__":
    main()
