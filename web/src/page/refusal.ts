/** The library's refusals, and the page's own words for their remedies. */
import type { Cell } from "../player/game";
import type { Box } from "./jobs";

export interface Reading {
  words: string;
  settings: Record<string, string>;
}

/** As `engine/refusal.rs` writes it. */
export interface Details {
  cause: string;
  /** The library's sentence, without a place or a remedy. */
  statement: string;
  line: number | null;
  column: number | null;
  move: number | null;
  cell: Cell | null;
  /** The ways in which a refused text could be read. */
  readings: Reading[];
  /** The boards of a picture that has several. */
  boxes: Box[];
}

export class Refusal extends Error {
  constructor(readonly details: Details) {
    super(details.statement);
  }
}

/** The engine throws JSON. Anything else is a fault of its own. */
export const asError = (thrown: unknown): Error =>
  typeof thrown === "string" ? new Refusal(JSON.parse(thrown) as Details) : thrown instanceof Error ? thrown : new Error(String(thrown));

const REMEDIES: Record<string, string> = {
  ambiguous: "Choose the reading that you mean.",
  "one-line": "To fold it into rows, give its size under “How to read the text”.",
  "second-board": "Give one board, or choose the format “set” under “How to read the text”.",
  size: "Correct the size, or leave it blank.",
  inapplicable: "Leave it blank under “How to read the text”.",
  "floating-tile": "Fill the gap below it, or empty its cell.",
  "open-column": "Choose a game whose empty columns stay, or correct the board.",
  "no-board": "Try a screenshot that shows the whole board, or place the grid by hand.",
  "two-boards": "Place the grid by hand over the board that you mean.",
  "picture-size": "Check the grid's corners, and its rows and columns.",
  "picture-colours": "Correct the number of colours, or leave it blank.",
  "large-picture": "Take a screenshot, or scale the picture down.",
};

export const asSentence = (words: string): string => `${words.charAt(0).toUpperCase()}${words.slice(1).replace(/\.$/, "")}.`;

export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return asError(error).message;
  const { cause, statement, line, column } = error.details;
  const place = line === null ? "" : `line ${line}, column ${column ?? 1}: `;
  return `${asSentence(place + statement)} ${REMEDIES[cause] ?? ""}`.trim();
}
