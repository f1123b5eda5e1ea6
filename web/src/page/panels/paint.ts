/** Paints a board, or corrects one that was read. */
import { find, make } from "../../dom";
import { BoardView } from "../../player/board-view";
import { type Cell, EMPTY, isSameCell, symbolAt, type Tiles, widthOf } from "../../player/game";
import { lookOf } from "../../player/paint";
import { randomBoard, readRows } from "../engine";
import type { Doubt } from "../jobs";
import { attempt, onClick } from "../notices";
import type { Session } from "../state/session";
import { doubtsOf, unplayed } from "../state/work";
import { enteredNumber, fill } from "./fields";

/** The brush that gives a tile the colour after its own. */
const NEXT = "next";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const DOUBTS_NAMED = 6;

/** `paints` with one for `symbol`, which is the first of the usual ones that is free. */
function withPaint(paints: Tiles["paints"], symbol: string): Tiles["paints"] {
  if (symbol === EMPTY || symbol in paints) return paints;
  const free = Object.values(readRows([LETTERS]).paints).find((paint) => !Object.values(paints).includes(paint));
  return { ...paints, [symbol]: free ?? "#777777" };
}

/** The lower left corner stays. */
function resized(rows: string[], height: number, width: number): string[] {
  return Array.from({ length: height }, (_, y) => (rows[y + rows.length - height] ?? "").slice(0, width).padEnd(width, EMPTY));
}

function inWords(doubts: Doubt[]): string {
  const lines = doubts.slice(0, DOUBTS_NAMED).map(({ cell: [row, column], cause }) => `Row ${row}, column ${column}: ${cause}`);
  return [...lines, ...(doubts.length > DOUBTS_NAMED ? [`and ${doubts.length - DOUBTS_NAMED} more`] : [])].join("\n");
}

export function setUpPainting(session: Session): void {
  const board = new BoardView();
  const brushes = find("#brushes", HTMLElement);
  let brush = NEXT;
  let brushesShown = "";

  function paint(cell: Cell, symbol: string): void {
    const { work } = session;
    const doubts = doubtsOf(work).filter((doubt) => !isSameCell(doubt.cell, cell));
    if (symbol === symbolAt(work.rows, cell) && doubts.length === doubtsOf(work).length) return;
    const rows = work.rows.map((row, y) => (y + 1 === cell[0] ? row.slice(0, cell[1] - 1) + symbol + row.slice(cell[1]) : row));
    const reading = work.reading && { ...work.reading, doubts };
    session.change({ ...unplayed({ rows, paints: withPaint(work.paints, symbol) }, work.rules), reading });
  }

  function useBrush(cell: Cell): void {
    const symbols = [...Object.keys(session.work.paints), EMPTY];
    const next = symbols[(symbols.indexOf(symbolAt(session.work.rows, cell)) + 1) % symbols.length];
    paint(cell, brush === NEXT ? (next ?? EMPTY) : brush);
  }

  function type(cell: Cell, key: string): boolean {
    if (!/^[a-z-]$/i.test(key)) return false;
    paint(cell, key.toLowerCase());
    return true;
  }

  function showBrushes(): void {
    const { paints } = session.work;
    if (brush !== EMPTY && !(brush in paints)) brush = NEXT;
    if (JSON.stringify(paints) === brushesShown) return;
    brushesShown = JSON.stringify(paints);
    const choice = (value: string, label: string, paint?: string) => {
      const radio = make("input", { type: "radio", name: "brush", checked: value === brush, onchange: () => (brush = value) });
      const face = make("span", {}, label);
      const look = paint && lookOf(paint, "#ffffff");
      if (look) Object.assign(face.style, { background: look.fill, color: look.ink });
      return make("label", {}, radio, face);
    };
    const colours = Object.entries(paints).map(([symbol, paint]) => choice(symbol, symbol, paint));
    brushes.replaceChildren(choice(NEXT, "Next colour"), ...colours, choice(EMPTY, "Empty"));
  }

  const replace = (tiles: Tiles) => session.change(unplayed(tiles, session.work.rules));
  const addColour = onClick("#add-colour", () => {
    const { work } = session;
    brush = LETTERS.split("").find((letter) => !(letter in work.paints)) ?? EMPTY;
    session.change({ ...work, paints: withPaint(work.paints, brush) });
  });
  onClick("#clear", () => replace({ ...session.work, rows: resized([], session.work.rows.length, widthOf(session.work.rows)) }));
  onClick("#shuffle", () => replace(randomBoard(session.work.rows.length, widthOf(session.work.rows), Object.keys(session.work.paints).length)));
  const done = onClick("#painted", () => {
    const { work, game, fault } = session;
    if (!game) throw new Error(fault);
    session.amend({ ...work, reading: work.reading && { ...work.reading, doubts: [] } }, "play");
  });
  find("#size", HTMLElement).addEventListener("change", () =>
    attempt(() => {
      const { work } = session;
      const rows = resized(work.rows, enteredNumber("#rows") ?? work.rows.length, enteredNumber("#columns") ?? widthOf(work.rows));
      const reading = work.reading && { ...work.reading, doubts: doubtsOf(work, rows.length) };
      session.change({ ...unplayed({ ...work, rows }, work.rules), reading });
    }),
  );

  find("#canvas", HTMLElement).append(board.element);
  board.onPick(useBrush, type);
  // A finger that drags must scroll the page.
  board.element.addEventListener("pointermove", (event) => {
    const isStroke = event.pointerType === "mouse" && event.buttons === 1 && event.target instanceof HTMLCanvasElement;
    const cell = isStroke && brush !== NEXT && board.cellAt(event);
    if (cell) useBrush(cell);
  });
  session.watch(() => {
    const { work, view, fault } = session;
    if (view !== "paint") return;
    const doubts = doubtsOf(work);
    board.show({ ...work, doubts: doubts.map((doubt) => doubt.cell) });
    showBrushes();
    fill("#rows", work.rows.length);
    fill("#columns", widthOf(work.rows));
    find("#fault", HTMLElement).textContent = fault;
    find("#doubts", HTMLElement).textContent = inWords(doubts);
    done.textContent = doubts.length > 0 ? "The marked cells are right" : "Done";
    addColour.disabled = Object.keys(work.paints).length === LETTERS.length;
  });
}
