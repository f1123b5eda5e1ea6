/** Paints a board, or corrects one that was read. */
import { find, make, write } from "../../dom";
import { BoardView } from "../../player/board-view";
import { type Cell, counted, EMPTY, isSameCell, symbolAt, type Tiles, widthOf } from "../../player/game";
import { lookOf } from "../../player/paint";
import { randomBoard } from "../engine";
import type { Doubt } from "../jobs";
import { attempt, onClick, revealTable } from "../notices";
import { explain } from "../refusal";
import { faultOf } from "../state/checked";
import { addColour, confirmAll, LETTERS, paint, resize } from "../state/edits";
import type { Store } from "../state/store";
import { newWork, type Work } from "../state/work";
import { change } from "./change";
import { enteredNumber, fill } from "./fields";

/** The brush that gives a tile the colour after its own. */
const NEXT = "next";
const DOUBTS_NAMED = 6;

const inWords = ({ cell: [row, column], cause }: Doubt) => `Row ${row}, column ${column}: ${cause}`;

function listed(doubts: Doubt[]): string {
  return [...doubts.slice(0, DOUBTS_NAMED).map(inWords), ...(doubts.length > DOUBTS_NAMED ? [`and ${doubts.length - DOUBTS_NAMED} more`] : [])].join("\n");
}

function instruction(work: Work): string {
  const { rows, paints } = work.tiles;
  const fault = faultOf(work);
  if (fault) return explain(fault);
  if (work.doubts.length > 0) return `${counted(work.doubts.length, "cell")} in doubt. Tap each ? to confirm or correct it.`;
  if (!work.picture) return "Tap a tile to paint it.";
  return `Read ${counted(rows.length, "row")}, ${counted(widthOf(rows), "column")} and ${counted(Object.keys(paints).length, "colour")}. Tap a wrong tile to correct it.`;
}

function painted<Face extends HTMLElement>(face: Face, paint: string | undefined): Face {
  const look = paint && lookOf(paint, "#ffffff");
  if (look) Object.assign(face.style, { background: look.fill, color: look.ink });
  return face;
}

/** Offers a doubtful cell's confirmation and the colours, at the foot of the screen. */
function ask(store: Store, doubt: Doubt): void {
  const { rows, paints } = store.work.tiles;
  const own = symbolAt(rows, doubt.cell);
  const answer = (label: string, symbol: string) => make("button", { onclick: () => attempt(() => change(store, paint(store.work, doubt.cell, symbol))) }, label);
  const others = [...Object.keys(paints), EMPTY].filter((symbol) => symbol !== own);
  write("#question p", `${inWords(doubt)}.`);
  find("#question .row", HTMLElement).replaceChildren(
    Object.assign(answer(own === EMPTY ? "Keep it empty" : `Keep “${own}”`, own), { className: "primary" }),
    ...others.map((symbol) => painted(answer(symbol === EMPTY ? "Empty" : symbol, symbol), paints[symbol])),
  );
  find("#question", HTMLElement).hidden = false;
  find("#question button", HTMLElement).focus({ preventScroll: true });
}

export function setUpPainting(store: Store): void {
  const board = new BoardView(true);
  const brushes = find("#brushes", HTMLElement);
  let brush = NEXT;
  let brushesShown = "";
  let isStroking = false;

  function useBrush(cell: Cell): void {
    const { work } = store;
    const doubt = work.doubts.find((doubt) => isSameCell(doubt.cell, cell));
    const symbols = [...Object.keys(work.tiles.paints), EMPTY];
    const next = symbols[(symbols.indexOf(symbolAt(work.tiles.rows, cell)) + 1) % symbols.length] ?? EMPTY;
    if (doubt && brush === NEXT) ask(store, doubt);
    else attempt(() => change(store, paint(work, cell, brush === NEXT ? next : brush), isStroking));
  }

  function type(cell: Cell, key: string): boolean {
    if (!/^[a-z-]$/i.test(key)) return false;
    attempt(() => change(store, paint(store.work, cell, key.toLowerCase())));
    return true;
  }

  function showBrushes(paints: Tiles["paints"]): void {
    if (brush !== EMPTY && !(brush in paints)) brush = NEXT;
    if (JSON.stringify([paints, brush]) === brushesShown) return;
    brushesShown = JSON.stringify([paints, brush]);
    const choice = (value: string, label: string) => {
      const radio = make("input", { type: "radio", name: "brush", checked: value === brush, onchange: () => (brush = value) });
      return make("label", {}, radio, painted(make("span", {}, label), paints[value]));
    };
    brushes.replaceChildren(choice(NEXT, "Next colour"), ...Object.keys(paints).map((symbol) => choice(symbol, symbol)), choice(EMPTY, "Empty"));
  }

  function replace(action: string, tiles: (rows: number, columns: number) => Tiles): void {
    const { tiles: { rows }, isExample, rules } = store.work;
    store.act({ ...newWork(action, tiles(rows.length, widthOf(rows)), isExample ? null : rules), view: "paint" });
  }

  const add = onClick("#add-colour", () => {
    brush = LETTERS.split("").find((letter) => !(letter in store.work.tiles.paints)) ?? EMPTY;
    store.act(addColour(store.work, brush));
  });
  onClick("#clear", () => replace("the clearing", (rows, columns) => ({ ...store.work.tiles, rows: Array<string>(rows).fill(EMPTY.repeat(columns)) })));
  onClick("#shuffle", () => replace("the random board", (rows, columns) => randomBoard(rows, columns, Math.max(1, Object.keys(store.work.tiles.paints).length))));
  const done = onClick("#painted", () => {
    if (store.work.doubts.length > 0) store.act(confirmAll(store.work));
    store.open("play");
    revealTable();
  });
  find("#size", HTMLElement).addEventListener("change", () =>
    attempt(() => {
      const { rows } = store.work.tiles;
      try {
        change(store, resize(store.work, enteredNumber("#rows") ?? rows.length, enteredNumber("#columns") ?? widthOf(rows)));
      } finally {
        show();
      }
    }),
  );

  find("#canvas", HTMLElement).append(board.element);
  board.onPick(useBrush, type);
  board.element.addEventListener("pointerdown", () => (isStroking = false));
  // A finger that drags must scroll the page.
  board.element.addEventListener("pointermove", (event) => {
    const isStroke = event.pointerType === "mouse" && event.buttons === 1 && event.target instanceof HTMLCanvasElement;
    const [cell, before] = [isStroke && brush !== NEXT && board.cellAt(event), store.work];
    if (cell) useBrush(cell);
    isStroking ||= store.work !== before;
  });
  find("#leave-question", HTMLElement).addEventListener("click", () => show());

  function show(): void {
    const { work } = store;
    find("#question", HTMLElement).hidden = true;
    if (work.view !== "paint") return;
    const fault = faultOf(work);
    const faulty = fault?.details.cell ?? undefined;
    board.show({ ...work.tiles, doubts: work.doubts.map((doubt) => doubt.cell), fault: faulty, focus: faulty });
    showBrushes(work.tiles.paints);
    fill("#rows", work.tiles.rows.length);
    fill("#columns", widthOf(work.tiles.rows));
    write("#instruction", instruction(work));
    write("#doubts", listed(work.doubts));
    write("#painted", work.doubts.length > 0 ? "All are right" : work.picture ? "It is right" : "Done");
    find("#instruction", HTMLElement).classList.toggle("fault", fault !== null);
    done.disabled = fault !== null;
    add.disabled = Object.keys(work.tiles.paints).length === LETTERS.length;
  }

  store.watch(show);
}
