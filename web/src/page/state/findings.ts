/** The best games that are known on a board. They only grow better, and Undo leaves them alone. */
import type { Cell } from "../../player/game";
import { isBetter } from "../engine";
import { gameOf, isFinished } from "./checked";
import { isSameBoard, isSameLine, playedMoves, startsWith, type Work } from "./work";

const GAMES_KEPT = 40;
const SEARCHES_KEPT = 40;

/** What the searches of the position after `opening` have come to. */
export interface Search {
  opening: Cell[];
  /** A whole game, with the opening. */
  best: Cell[] | null;
  isProved: boolean;
  cannotClear: boolean;
  /** The saved solver, as it was after the last whole race. */
  archive: string | null;
  /** The best game of each worker in a race that did not end, without the opening. */
  unpooled: Cell[][];
  races: number;
  seconds: number;
}

export interface Findings {
  rows: string[];
  rules: string | null;
  /** Finished games that the user has had before them, the latest first. */
  games: Cell[][];
  /** The latest first. */
  searches: Search[];
}

export const isAbout = (findings: Findings, work: Work): boolean => findings.rules === work.rules && isSameBoard(findings.rows, work.tiles.rows);

export const noFindings = ({ tiles, rules }: Work): Findings => ({ rows: tiles.rows, rules, games: [], searches: [] });

export function beats(work: Work, moves: Cell[], other: Cell[] | null): boolean {
  const [game, rival] = [gameOf(work, moves), other && gameOf(work, other)];
  if (work.rules === null || !game || game.ending === null) return false;
  return !rival || rival.ending === null || isBetter(work.rules, game, rival);
}

/** The finished games that begin with `opening`. The one on the table comes first, and so wins a tie. */
export function gamesFrom(work: Work, findings: Findings, opening: Cell[]): Cell[][] {
  const games = [work.moves, ...findings.games, ...findings.searches.flatMap(({ best }) => (best ? [best] : []))];
  return games.filter((moves) => startsWith(moves, opening) && isFinished(work, moves));
}

export function bestFrom(work: Work, findings: Findings, opening: Cell[]): Cell[] | null {
  return gamesFrom(work, findings, opening).reduce<Cell[] | null>((best, moves) => (beats(work, moves, best) ? moves : best), null);
}

/** Follows the best known game that begins with the moves played. */
export function withBestPlan(work: Work, findings: Findings): Work {
  const moves = bestFrom(work, findings, playedMoves(work)) ?? work.moves;
  return moves === work.moves ? work : { ...work, moves };
}

/** Keeps the game on the table, the best one, and the best that follows the moves played. */
export function remembering(work: Work, findings: Findings): Findings {
  const wanted = [bestFrom(work, findings, []), bestFrom(work, findings, playedMoves(work)), isFinished(work) ? work.moves : null];
  const kept = wanted.filter((moves) => moves !== null);
  if (kept.every((moves) => findings.games.some((game) => isSameLine(game, moves)))) return findings;
  const games = [...kept, ...findings.games].filter((moves, index, all) => all.findIndex((game) => isSameLine(game, moves)) === index);
  return { ...findings, games: games.slice(0, GAMES_KEPT) };
}

export const searchFrom = (findings: Findings, opening: Cell[]): Search | undefined =>
  findings.searches.find((search) => isSameLine(search.opening, opening));

export function withSearch(findings: Findings, search: Search): Findings {
  const others = findings.searches.filter((other) => !isSameLine(other.opening, search.opening));
  return { ...findings, searches: [search, ...others.filter((other, index) => index < SEARCHES_KEPT || other.opening.length === 0)] };
}

/** Whether no game that begins with `opening` can beat the best known one. A proof from an earlier move may show it. */
export function isProvedFrom(work: Work, findings: Findings, opening: Cell[]): boolean {
  const best = bestFrom(work, findings, opening);
  const proves = (search: Search) => search.isProved && search.best && startsWith(opening, search.opening) && !beats(work, search.best, best);
  return findings.searches.some(proves);
}

export const cannotClearFrom = (findings: Findings, opening: Cell[]): boolean =>
  findings.searches.some((search) => search.cannotClear && startsWith(opening, search.opening));
