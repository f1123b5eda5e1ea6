/** The library on the page's own thread, for what takes no time. Each call throws a `Refusal` on bad input. */
import * as engine from "engine";
import { type Cell, type Game, scoreAfter, type Tiles, tilesLeft } from "../player/game";
import { asError } from "./refusal";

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

function call<Value>(job: () => Value): Value {
  try {
    return job();
  } catch (thrown) {
    throw asError(thrown);
  }
}

const ask = (job: () => string): unknown => JSON.parse(call(job));

/** Moves on a board, as the engine takes them. The rules are a preset's name, or JSON. */
export const spell = (rows: string[], rules: string, moves: Cell[]): string => JSON.stringify({ rows, rules, moves });

/** Compiles the engine from gzip. Workers start from the same module. */
export async function load(packed: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await engine.default({ module_or_path: module });
  return module;
}

export const presets = (): Preset[] => ask(() => engine.presets()) as Preset[];

/** The names of the presets whose boards have this size. */
export const presetsFitting = (rows: number, columns: number): string[] => engine.presetsFitting(rows, columns);

/** The values of each setting of the text reader that has a fixed few. */
export const settingChoices = (): Record<string, string[]> => ask(() => engine.settingChoices()) as Record<string, string[]>;

export const readText = (bytes: Uint8Array, rules: string | null, settings: Record<string, string>): BoardFile =>
  ask(() => engine.readText(bytes, rules, JSON.stringify(settings))) as BoardFile;

export const admitBoard = (rows: string[]): void => call(() => engine.admitBoard(rows));

export const admitPicture = (width: number, height: number): void => call(() => engine.admitPicture(width, height));

/** The paints of a board that has the letters of `text`. */
export const usualPaints = (text: string): Tiles["paints"] => (ask(() => engine.boardOfLetters(text)) as Tiles).paints;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const randomBoard = (rows: number, columns: number, colours: number, seed = randomSeed()): Tiles =>
  ask(() => engine.randomBoard(rows, columns, colours, seed)) as Tiles;

/** The checked replay. It is the page's only source of a `Game`. */
export const replay = (tiles: Tiles, rules: string, moves: Cell[]): Game => ({
  ...tiles,
  ...(ask(() => engine.replay(spell(tiles.rows, rules, moves))) as Omit<Game, keyof Tiles>),
});

const outcomeOf = (game: Game) => [BigInt(scoreAfter(game, game.steps.length)), tilesLeft(game)] as const;

/** Whether a finished game meets the goal of the rules better than another on the same board. */
export const isBetter = (rules: string, game: Game, rival: Game): boolean => call(() => engine.isBetter(rules, ...outcomeOf(game), ...outcomeOf(rival)));

export const writeMoves = (rows: string[], rules: string, moves: Cell[], notation: string): string =>
  call(() => engine.writeMoves(spell(rows, rules, moves), notation));
