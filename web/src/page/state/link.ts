/** A work as the fragment of an address. docs/web.md has the format, and every version stays readable. */
import type { Cell } from "../../player/game";
import { readRows, replay } from "../engine";
import type { Work } from "./work";

const VERSION = "1";
const MARK = "#samegame=";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** Far above the longest game on the largest board. */
const LONGEST = 50_000;

export function linkTo({ rules, rows, paints, moves, at }: Work): string {
  const fields = {
    rules,
    board: rows.join("."),
    paints: Object.entries(paints).map(([symbol, paint]) => symbol + paint.slice(1)).join("."),
    moves: moves.flat().map((number) => DIGITS.charAt(number - 1)).join(""),
    at: `${at}`,
  };
  return `${MARK}${VERSION}&${new URLSearchParams(fields).toString()}`;
}

export const isLink = (text: string): boolean => /^\S*#samegame=\S*$/.test(text.trim());

/** The work in an address or its fragment, once its game has passed the replay. */
export function readLink(link: string): Work {
  if (link.length > LONGEST) throw new Error("this link is longer than any game");
  const fields = new URLSearchParams(link.trim().slice(link.trim().indexOf(MARK) + 1));
  const field = (name: string, shape: RegExp) => {
    const value = fields.get(name);
    if (value === null) throw new Error(`this link was cut short: it has no \`${name}\``);
    if (!shape.test(value)) throw new Error(`this link is damaged in its \`${name}\``);
    return value;
  };
  if (field("samegame", /^\d+$/) !== VERSION) throw new Error("this link is from a newer version of the page");
  const rules = field("rules", /./);
  const { rows, paints } = readRows(field("board", /^[a-z.-]+$/).split("."));
  for (const paint of field("paints", /^([a-z][0-9a-f]{6}\.?)*$/).match(/\w{7}/g) ?? []) paints[paint.charAt(0)] = `#${paint.slice(1)}`;
  const numberIn = (pair: string, place: number) => DIGITS.indexOf(pair.charAt(place)) + 1;
  const moves = (field("moves", /^([\w-]{2})*$/).match(/../g) ?? []).map((pair): Cell => [numberIn(pair, 0), numberIn(pair, 1)]);
  const work = { rows, paints, rules, moves, at: Math.min(Number(field("at", /^\d+$/)), moves.length) };
  replay(work);
  return work;
}
