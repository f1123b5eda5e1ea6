"""A search of one's own, on `Position`, held against the default search."""

import samegame


def best_move(position: samegame.Position) -> tuple[int, int]:
    """Flat Monte Carlo search: the move whose random endings score most on average."""

    def worth(move: tuple[int, int]) -> float:
        after = position.copy()
        after.play(move)
        return float(after.playout_scores(200, seed=1).mean())

    return max(position.legal_moves(), key=worth)


def main() -> None:
    board = samegame.generate(rows=10, columns=10, colours=4, seed=1)
    position = samegame.Position(board, "standard")
    while not position.is_over:
        position.play(best_move(position))
    ours = position.finish()
    print("Flat Monte Carlo search:", ours.score)

    solver = samegame.Solver(board, "standard")
    solver.add(ours)
    print("The solver, going on from it:", solver.advance(time=0.3).score)


if __name__ == "__main__":
    main()
