/** The library on the page's own thread, for what takes no time. Each call throws the library's message on bad input. */
import * as engine from "engine";
import type { Cell, Game, Tiles } from "../player/game";

/** Moves on a board. The rules are a preset's name, or JSON. */
export interface Line {
  rows: string[];
  rules: string;
  moves: Cell[];
}

export interface Preset {
  name: string;
  summary: string;
  rows: number;
  columns: number;
  colours: number;
}

export interface BoardFile {
  boards: Tiles[];
  /** Those that the format brings. */
  rules: string | null;
  notes: string[];
}

export const spell = ({ rows, rules, moves }: Line): string => JSON.stringify({ rows, rules, moves });

/** Compiles the engine from gzip in base64. Workers start from the same module. */
export async function load(packed: string): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await engine.default({ module_or_path: module });
  return module;
}

export const presets = (): Preset[] => JSON.parse(engine.presets()) as Preset[];

export const readText = (bytes: Uint8Array, rules: string, flags: Record<string, string>): BoardFile =>
  JSON.parse(engine.readText(bytes, rules, JSON.stringify(flags))) as BoardFile;

export const readRows = (rows: string[]): Tiles => JSON.parse(engine.readRows(rows.join("\n"))) as Tiles;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const randomBoard = (rows: number, columns: number, colours: number, seed = randomSeed()): Tiles =>
  JSON.parse(engine.randomBoard(rows, columns, colours, seed)) as Tiles;

/** The checked replay. It is the page's only source of a `Game`. */
export const replay = (line: Line & Tiles): Game => ({
  rows: line.rows,
  paints: line.paints,
  ...(JSON.parse(engine.replay(spell(line))) as Omit<Game, keyof Tiles>),
});

export const writeMoves = (line: Line, notation: string): string => engine.writeMoves(spell(line), notation);
