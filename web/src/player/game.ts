/** From 1 at the top left, as in an answer's file. */
export type Cell = [row: number, column: number];

export const EMPTY = "-";

/** Rows of symbols, top row first, and each symbol's paint as `#rrggbb`. */
export interface Tiles {
  rows: string[];
  paints: Record<string, string>;
}

export interface Step {
  move: Cell;
  cells: Cell[];
  symbol: string;
  points: number;
}

/** A game that the library has replayed. Here its tiles only fall, and nothing is judged. */
export interface Game extends Tiles {
  closeColumns: boolean | "right";
  objective: "score" | "tiles" | "moves";
  /** Whether fewer tiles left come before a higher score. */
  clearsFirst: boolean;
  steps: Step[];
  /** The points for the ending, if the game is finished. */
  ending: number | null;
}

export const widthOf = (rows: string[]): number => rows[0]?.length ?? 0;
export const symbolAt = (rows: string[], [row, column]: Cell): string => rows[row - 1]?.[column - 1] ?? EMPTY;
export const isSameCell = (a: Cell, b: Cell | undefined): boolean => a[0] === b?.[0] && a[1] === b[1];
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

export function rowsAfter(game: Game, turn: number): string[] {
  const [height, width] = [game.rows.length, widthOf(game.rows)];
  const withoutGaps = (column: string[]) => column.filter((symbol) => symbol !== EMPTY);
  // Each column from the bottom up.
  let columns = Array.from({ length: width }, (_, x) => withoutGaps(game.rows.map((row) => row.charAt(x)).reverse()));
  for (const { cells } of game.steps.slice(0, turn)) {
    for (const [row, column] of cells) columns[column - 1]?.splice(height - row, 1, EMPTY);
    for (const x of new Set(cells.map(([, column]) => column - 1))) columns[x] = withoutGaps(columns[x] ?? []);
    if (!game.closeColumns) continue;
    const standing = columns.filter((column) => column.length > 0);
    const closed = columns.filter((column) => column.length === 0);
    columns = game.closeColumns === "right" ? [...closed, ...standing] : [...standing, ...closed];
  }
  return game.rows.map((_, y) => columns.map((column) => column[height - 1 - y] ?? EMPTY).join(""));
}

export function scoreAfter(game: Game, turn: number): number {
  const ending = turn === game.steps.length ? (game.ending ?? 0) : 0;
  return game.steps.slice(0, turn).reduce((sum, step) => sum + step.points, ending);
}

export const tilesLeft = (game: Game, turn = game.steps.length): number =>
  game.steps.slice(0, turn).reduce((left, step) => left - step.cells.length, game.rows.join("").replaceAll(EMPTY, "").length);

/** A finished game's result as its players say it: `4127`, `13 moves`, `2 left`. Where clearing wins, a score counts only then. */
export function resultOf(game: Game): string {
  const score = scoreAfter(game, game.steps.length);
  const left = tilesLeft(game);
  if (game.objective === "tiles" || (game.clearsFirst && left > 0)) return `${left} left`;
  return game.objective === "moves" ? counted(game.steps.length, "move") : `${score}`;
}
