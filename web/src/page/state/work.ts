import type { Cell, Tiles } from "../../player/game";
import { isSameCell } from "../../player/game";
import type { Line } from "../engine";
import type { Doubt } from "../jobs";

/** What is on the table. While it is being painted, the board may be one that cannot be played. */
export interface Work extends Line, Tiles {
  /** The number of moves that have been played. */
  at: number;
  /** The screenshot that the board was read from, and the cells that the user has yet to check. */
  reading?: { shot: number; doubts: Doubt[] };
}

export const unplayed = ({ rows, paints }: Tiles, rules: string): Work => ({ rows, paints, rules, moves: [], at: 0 });

export const startsWith = (moves: Cell[], opening: Cell[]): boolean => opening.every((move, turn) => isSameCell(move, moves[turn]));

/** Whether `line` is the start of `longer`, or all of it. */
export const leadsTo = (line: Line, longer: Line): boolean =>
  line.rules === longer.rules && String(line.rows) === String(longer.rows) && startsWith(longer.moves, line.moves);

/** The cells in doubt, in a grid of `height` rows on the same floor. */
export function doubtsOf(work: Work, height = work.rows.length): Doubt[] {
  const doubts = work.reading?.doubts ?? [];
  return doubts.map(({ cell: [row, column], cause }) => ({ cell: [row + height - work.rows.length, column], cause }));
}
