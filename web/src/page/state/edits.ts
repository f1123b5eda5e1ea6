/** The actions that correct or paint the board. */
import { type Cell, EMPTY, isSameCell, symbolAt, type Tiles, widthOf } from "../../player/game";
import { usualPaints } from "../engine";
import type { Picture, Work } from "./work";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** `paints` with one for `symbol`, which is the first of the usual ones that is free. */
function withPaint(paints: Tiles["paints"], symbol: string): Tiles["paints"] {
  if (symbol === EMPTY || symbol in paints) return paints;
  const free = Object.values(usualPaints(LETTERS)).find((paint) => !Object.values(paints).includes(paint));
  return { ...paints, [symbol]: free ?? "#777777" };
}

/** The example's game was not chosen by the user, so it does not outlive the example. */
function edited(work: Work, action: string, tiles: Tiles): Work {
  const own = work.isExample ? { ...work, isExample: false, rules: null, played: 0 } : work;
  return { ...own, action, tiles, text: work.text.read ? { ...work.text, read: null } : work.text };
}

/** Painting a doubtful cell, even in its own colour, settles the doubt. */
export function paint(work: Work, cell: Cell, symbol: string): Work {
  const doubts = work.doubts.filter((doubt) => !isSameCell(doubt.cell, cell));
  if (symbol === symbolAt(work.tiles.rows, cell)) return doubts.length === work.doubts.length ? work : { ...work, action: "the confirmation", doubts };
  const rows = work.tiles.rows.map((row, y) => (y + 1 === cell[0] ? row.slice(0, cell[1] - 1) + symbol + row.slice(cell[1]) : row));
  return { ...edited(work, "the painting", { rows, paints: withPaint(work.tiles.paints, symbol) }), doubts };
}

export const confirmAll = (work: Work): Work => ({ ...work, action: "the confirmation", doubts: [] });

export const addColour = (work: Work, symbol: string): Work => ({
  ...work,
  action: "the new colour",
  tiles: { rows: work.tiles.rows, paints: withPaint(work.tiles.paints, symbol) },
});

function regridded(picture: Picture, rows: number, columns: number): Picture {
  const { box, ...before } = picture.grid;
  const [width, height] = [Math.round((box.width * columns) / before.columns), Math.round((box.height * rows) / before.rows)];
  return { ...picture, grid: { box: { x: box.x, y: box.y + box.height - height, width, height }, rows, columns } };
}

/** The lower left corner stays. */
export function resize(work: Work, height: number, width: number): Work {
  const before = work.tiles.rows;
  if (height === before.length && width === widthOf(before)) return work;
  const added = height - before.length;
  const rows = Array.from({ length: height }, (_, y) => (before[y - added] ?? "").slice(0, width).padEnd(width, EMPTY));
  return {
    ...edited(work, "the change of size", { ...work.tiles, rows }),
    doubts: work.doubts.map(({ cell: [row, column], cause }) => ({ cell: [row + added, column], cause })),
    picture: work.picture && regridded(work.picture, height, width),
  };
}
