/** All that the user has given and done. It is never changed: each action makes a new one. */
import { type Cell, isSameCell, type Tiles } from "../../player/game";
import type { Box, Doubt } from "../jobs";

export type View = "play" | "paint" | "text" | "game" | "place";

export interface Grid {
  box: Box;
  rows: number;
  columns: number;
}

/** A screenshot with a grid on it. */
export interface Picture {
  attachment: string;
  grid: Grid;
  /** Their number, if the user has given it. */
  colours: number | null;
}

export interface BoardText {
  content: string;
  /** An opened file, until the user types. It may be binary, or in another encoding than `content` shows. */
  file: { name: string; attachment: string } | null;
  /** What settles the way in which it is read, by the library's names. */
  settings: Record<string, string>;
  /** Which of its boards is on the table, unless it has changed since it was read. */
  read: { index: number; count: number } | null;
}

export interface Work {
  /** The action that led here, in words that follow "Undid". */
  action: string;
  view: View;
  /** A preset's name or JSON, once the game has been chosen. */
  rules: string | null;
  /** While they are being painted, they may be no board that can be played. */
  tiles: Tiles;
  isExample: boolean;
  /** The cells that the user has yet to check. Some may lie off the board. */
  doubts: Doubt[];
  /** The screenshot that the board was read from. */
  picture: Picture | null;
  /** A grid that is being placed by hand, and has not been read yet. */
  placing: Picture | null;
  text: BoardText;
  /** The moves that have been played, and then those that are planned. */
  moves: Cell[];
  played: number;
}

export const NO_TEXT: BoardText = { content: "", file: null, settings: {}, read: null };

/** A new board, with nothing left of the one before. */
export function newWork(action: string, tiles: Tiles, rules: string | null): Work {
  return { action, view: "play", rules, tiles, isExample: false, doubts: [], picture: null, placing: null, text: NO_TEXT, moves: [], played: 0 };
}

export const playedMoves = (work: Work): Cell[] => work.moves.slice(0, work.played);

export const startsWith = (moves: Cell[], opening: Cell[]): boolean => opening.every((move, turn) => isSameCell(move, moves[turn]));

export const isSameLine = (a: Cell[], b: Cell[]): boolean => a.length === b.length && startsWith(a, b);

export const isSameBoard = (a: string[], b: string[]): boolean => a === b || a.join() === b.join();

export const attachmentsOf = ({ picture, placing, text }: Work): string[] => [picture, placing, text.file].flatMap((part) => part?.attachment ?? []);
