/** What workers are asked to do, and what they answer. */
import type { Cell, Tiles } from "../player/game";

export type Budget = { seconds: number } | { playouts: number };

export interface Progress {
  /** The worker's best game, if it has changed. */
  better: Cell[] | null;
  /** In this race so far. */
  playouts: number;
}

/** In pixels from a picture's top left. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Hints {
  crop?: Box;
  size?: [rows: number, columns: number];
  colours?: number | null;
}

export interface Doubt {
  cell: Cell;
  cause: string;
}

export interface Jobs {
  pool: {
    request: { line: string; archives: string[]; known: Cell[][] };
    reply: { archive: string; best: Cell[] | null; isProved: boolean; cannotClear: boolean };
  };
  race: {
    request: { archive: string; seed: bigint; rank: number; left: Budget; megabytes: number };
    reply: { archive: string; isProved: boolean; isLast: boolean };
  };
  read: {
    request: { pixels: ImageData; hints: Hints };
    reply: { tiles: Tiles; box: Box; doubts: Doubt[]; assumptions: string[] };
  };
}

export type Request = { [Job in keyof Jobs]: { job: Job } & Jobs[Job]["request"] }[keyof Jobs];

/** The texts are JSON, but for a crash's. `seconds` is the time for which the worker has been awake in this job. */
export type Message = { seconds: number } & ({ reply: string } | { progress: string } | { refusal: string } | { crash: string });
