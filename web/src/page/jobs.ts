/** What workers are asked to do, and what they answer. */
import type { Cell, Tiles } from "../player/game";

export type Budget = { seconds: number } | { playouts: number };

export interface Found {
  moves: Cell[];
  score: number;
}

export interface Progress {
  better: Found | null;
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
  rules: string;
  crop?: Box;
  size?: [rows: number, columns: number];
  colours?: number;
}

export interface Doubt {
  cell: Cell;
  cause: string;
}

export interface Jobs {
  pool: {
    request: { line: string; saved: string[]; known: Cell[][] };
    reply: { saved: string; best: Found | null; proved: boolean };
  };
  race: {
    request: { saved: string; seed: bigint; rank: number; budget: Budget };
    reply: { saved: string; proved: boolean };
  };
  read: {
    request: { pixels: ImageData; hints: Hints };
    reply: { tiles: Tiles; box: Box; doubts: Doubt[]; assumptions: string[] };
  };
}

export type Request = { [Job in keyof Jobs]: { job: Job } & Jobs[Job]["request"] }[keyof Jobs];

/** The first two are JSON. */
export type Message = { reply: string } | { progress: string } | { error: string };

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
