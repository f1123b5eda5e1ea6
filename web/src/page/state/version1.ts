/** Turns a tab's storage of version 1 into that of version 2. */
import { type Cell, type Tiles, widthOf } from "../../player/game";
import type { Doubt } from "../jobs";
import type { Findings, Search } from "./findings";
import { pack } from "./saved";
import { ATTACHMENT, load, remove, save } from "./storage";
import { isSameBoard, newWork, NO_TEXT, type Picture, type View, type Work } from "./work";

interface OldWork extends Tiles {
  rules: string;
  moves: Cell[];
  at: number;
  reading?: { shot: number; doubts: Doubt[] };
}

interface OldSearch {
  opening: { rows: string[]; rules: string; moves: Cell[] };
  saved: string | null;
  known: Cell[][];
  best: { moves: Cell[] } | null;
  proved: boolean;
  races: number;
  seconds: number;
}

type Fields = Record<string, string>;

function searchOf({ opening, saved, known, best, proved, races, seconds }: OldSearch): Search {
  const search = { opening: opening.moves, best: best && [...opening.moves, ...best.moves], cannotClear: false, races, seconds };
  if (opening.rules !== "tatham" || saved === null) return { ...search, isProved: proved, archive: saved, unpooled: known };
  // This game was then played for its score alone. Its games still count, and its proof does not.
  return { ...search, isProved: false, archive: null, unpooled: [...known, ...(JSON.parse(saved) as { games: Cell[][] }).games] };
}

function findingsOf(searches: OldSearch[]): Findings[] {
  const all: Findings[] = [];
  for (const search of searches) {
    const { rows, rules } = search.opening;
    const findings = all.find((other) => other.rules === rules && isSameBoard(other.rows, rows));
    if (findings) findings.searches.push(searchOf(search));
    else all.push({ rows, rules, games: [], searches: [searchOf(search)] });
  }
  return all;
}

function pictureOf(shot: number, fields: Fields, rows: string[]): Picture {
  const number = (name: string, otherwise: number) => (fields[`grid-${name}`] ? Number(fields[`grid-${name}`]) : otherwise);
  const box = { x: number("x", 0), y: number("y", 0), width: number("width", 100), height: number("height", 100) };
  return { attachment: `${shot}`, grid: { box, rows: number("rows", rows.length), columns: number("columns", widthOf(rows)) }, colours: number("colours", 0) || null };
}

export function migrateVersion1(): void {
  const parts = ["work", "undo", "searches", "screenshot", "unread", "fields"].map((part) => `v1.${part}`);
  const [place, undo, searches, shot, isUnread, storedFields] = parts.map(load) as [
    { work: OldWork; view: View } | null, OldWork[] | null, OldSearch[] | null, { number: number; address: string } | null, boolean | null, Fields | null,
  ];
  if (!place) return;
  const fields = storedFields ?? {};
  const workOf = ({ rows, paints, rules, moves, at, reading }: OldWork): Work => ({
    ...newWork("the change", { rows, paints }, rules),
    moves,
    played: at,
    doubts: reading?.doubts ?? [],
    picture: shot && reading?.shot === shot.number ? pictureOf(shot.number, fields, rows) : null,
  });
  const flags = Object.entries(fields).filter(([name, value]) => name.startsWith("flag-") && value !== "");
  const text = { ...NO_TEXT, content: fields.text ?? "", settings: Object.fromEntries(flags.map(([name, value]) => [name.replace("flag-", ""), value])) };
  const placing = shot && isUnread ? pictureOf(shot.number, fields, place.work.rows) : null;
  const works = [...(undo ?? []).map(workOf), { ...workOf(place.work), text, placing, view: placing ? "place" : place.view } satisfies Work];
  // Both versions at once might not fit.
  parts.forEach(remove);
  if (shot) save(`${ATTACHMENT}${shot.number}`, shot.address, "the file");
  save("v2.history", pack(works, works.length - 1), "the steps for Undo");
  save("v2.findings", findingsOf(searches ?? []), "the best games");
  save("v2.fields", fields.playouts ? { ...fields, time: "playouts" } : fields, "the settings");
}
