/** The checked replay of a work's games, made once for each list of moves. */
import type { Cell, Game, Tiles } from "../../player/game";
import { admitBoard, replay } from "../engine";
import { Refusal } from "../refusal";
import type { Work } from "./work";

interface Outcome {
  tiles: Tiles;
  rules: string | null;
  game: Game | null;
  fault: Refusal | null;
}

const outcomes = new WeakMap<Cell[], Outcome>();

function check({ tiles, rules }: Work, moves: Cell[]): Outcome {
  const known = outcomes.get(moves);
  if (known?.tiles === tiles && known.rules === rules) return known;
  const outcome: Outcome = { tiles, rules, game: null, fault: null };
  try {
    if (rules === null) admitBoard(tiles.rows);
    else outcome.game = replay(tiles, rules, moves);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    outcome.fault = error;
  }
  outcomes.set(moves, outcome);
  return outcome;
}

/** There is none before the game is chosen, or if there is a fault. */
export const gameOf = (work: Work, moves = work.moves): Game | null => check(work, moves).game;

/** Why the board cannot be played, or the moves cannot be played on it. */
export const faultOf = (work: Work, moves = work.moves): Refusal | null => check(work, moves).fault;

export const isFinished = (work: Work, moves = work.moves): boolean => (gameOf(work, moves)?.ending ?? null) !== null;
