/** A work as the fragment of an address. docs/formats.md has the format, and every version stays readable. */
import type { Cell } from "../../player/game";
import { usualPaints } from "../engine";
import { explain } from "../refusal";
import { faultOf } from "./checked";
import { newWork, type Work } from "./work";

const VERSION = 2;
const MARK = "#samegame=";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** Far above the longest game on the largest board. */
const LONGEST = 50_000;

export function linkTo({ rules, tiles, doubts, moves, played }: Work): string {
  const fields = {
    rules: rules ?? "",
    board: tiles.rows.join("."),
    paints: Object.entries(tiles.paints).sort().map(([symbol, paint]) => symbol + paint.slice(1)).join("."),
    doubts: doubts.map(({ cell }) => cell.join("_")).join("."),
    moves: moves.flat().map((number) => DIGITS.charAt(number - 1)).join(""),
    at: `${played}`,
  };
  return `${MARK}${VERSION}&${new URLSearchParams(fields).toString()}`;
}

export const isLink = (text: string): boolean => /^\S*#samegame=\S*$/.test(text.trim());

/** The work in an address or its fragment, once its game has passed the replay. */
export function readLink(link: string): Work {
  if (link.length > LONGEST) throw new Error("This link is longer than any game.");
  const fields = new URLSearchParams(link.trim().slice(link.trim().indexOf(MARK) + 1));
  const field = (name: string, shape: RegExp) => {
    const value = fields.get(name);
    if (value === null) throw new Error(`This link was cut short: it has no “${name}”.`);
    if (!shape.test(value)) throw new Error(`This link is damaged in its “${name}”.`);
    return value;
  };
  const version = Number(field("samegame", /^[1-9]\d*$/));
  if (version > VERSION) throw new Error("This link is from a newer version of the page.");
  const rules = field("rules", /^/) || null;
  const board = field("board", /^[a-z.-]+$/);
  const paints = usualPaints(board);
  for (const paint of field("paints", /^([a-z][0-9a-f]{6}\.?)*$/).match(/\w{7}/g) ?? []) paints[paint.charAt(0)] = `#${paint.slice(1)}`;
  const doubted = version === 1 ? "" : field("doubts", /^(-?\d{1,2}_-?\d{1,2}(\.|$))*$/);
  const doubts = [...doubted.matchAll(/(-?\d+)_(-?\d+)/g)].map(([, row, column]) => ({ cell: [Number(row), Number(column)] as Cell, cause: "may have been misread" }));
  const numberIn = (pair: string, place: number) => DIGITS.indexOf(pair.charAt(place)) + 1;
  const moves = (field("moves", rules ? /^([\w-]{2})*$/ : /^$/).match(/../g) ?? []).map((pair): Cell => [numberIn(pair, 0), numberIn(pair, 1)]);
  const played = Math.min(Number(field("at", /^\d+$/)), moves.length);
  const work = { ...newWork("the link", { rows: board.split("."), paints }, rules), doubts, moves, played };
  const fault = faultOf(work);
  // A board that was still being painted opens with its faulty tile marked.
  if (!fault || (moves.length === 0 && fault.details.cell)) return work;
  throw new Error(`This link cannot be opened${fault.details.move ? `, at move ${fault.details.move}` : ""}. ${explain(fault)}`);
}
