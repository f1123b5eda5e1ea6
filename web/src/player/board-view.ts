/** A board on one canvas. One that would be too small to read scrolls instead, and follows the next move or the scene's focus. */
import { clamp, hasModifier, make } from "../dom";
import { draw, MARGIN, type Scene } from "./drawing";
import { type Cell, EMPTY, symbolAt, widthOf } from "./game";

const LARGEST_CELL = 64;
const SMALLEST_CELL = 15;
const SCROLLED_CELL = 24;
/** Room for an outline on the last row or column. */
const EDGE = 4;
const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class BoardView {
  private readonly canvas = make("canvas", { role: "img", "aria-label": "The board" });
  private readonly sheet = make("div", { className: "sheet" }, this.canvas);
  private readonly scroller = make("div", { className: "scroller" }, this.sheet);
  private readonly zoom = make("button", { className: "zoom", hidden: true });
  private readonly spoken = make("span", { className: "spoken", "aria-live": "polite" });
  readonly element = make("div", { className: "board" }, this.scroller, this.zoom, this.spoken);
  private scene: Scene = { rows: [], paints: {} };
  private cell = 0;
  private cursor: Cell = [1, 1];
  private hasCursor = false;

  constructor(private showsWhole = false) {
    new ResizeObserver(() => this.show(this.scene)).observe(this.element);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
    this.scroller.addEventListener("scroll", () => this.draw());
    this.zoom.addEventListener("click", () => {
      this.showsWhole = !this.showsWhole;
      this.show(this.scene);
    });
  }

  /** Lets cells be picked: by a tap, or with the arrows and Enter. `type` takes other keys, and says if it used one. */
  onPick(pick: (cell: Cell) => void, type?: (cell: Cell, key: string) => boolean): void {
    this.scroller.tabIndex = 0;
    this.scroller.setAttribute("role", "application");
    this.scroller.setAttribute("aria-label", "Tiles: the arrows move, and Enter picks");
    this.element.classList.add("pickable");
    // A click must not take the arrows away from the player.
    this.canvas.addEventListener("mousedown", (event) => event.preventDefault());
    this.canvas.addEventListener("click", (event) => {
      const cell = this.cellAt(event);
      if (cell) pick(cell);
    });
    this.scroller.addEventListener("focus", () => this.moveCursor(this.scene.next?.move ?? this.cursor));
    this.scroller.addEventListener("blur", () => {
      this.hasCursor = false;
      this.draw();
    });
    this.scroller.addEventListener("keydown", (event) => {
      if (hasModifier(event)) return;
      const [row, column] = this.cursor;
      const arrow = ARROWS[event.key];
      if (arrow) this.moveCursor([row + arrow[0], column + arrow[1]]);
      else if (event.key === "Enter") pick(this.cursor);
      else if (type?.(this.cursor, event.key)) this.moveCursor(column < widthOf(this.scene.rows) ? [row, column + 1] : [row + 1, 1]);
      else return;
      event.preventDefault();
    });
  }

  cellAt({ clientX, clientY }: MouseEvent): Cell | null {
    const box = this.canvas.getBoundingClientRect();
    const [x, y] = [clientX - box.left - MARGIN, clientY - box.top - MARGIN];
    const row = Math.floor((y + this.scroller.scrollTop) / this.cell) + 1;
    const column = Math.floor((x + this.scroller.scrollLeft) / this.cell) + 1;
    return x >= 0 && y >= 0 && row <= this.scene.rows.length && column <= widthOf(this.scene.rows) ? [row, column] : null;
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.canvas.textContent = scene.rows.join("\n");
    if (this.element.clientWidth === 0 || scene.rows.length === 0) return;
    this.layOut();
    const focus = scene.next?.move ?? scene.focus;
    if (focus) this.reveal(focus);
    this.draw();
  }

  private layOut(): void {
    const [rows, columns] = [this.scene.rows.length, widthOf(this.scene.rows)];
    const tallest = parseFloat(getComputedStyle(this.scroller).maxHeight);
    const fitting = Math.min((this.element.clientWidth - MARGIN - EDGE) / columns, (tallest - MARGIN - EDGE) / rows, LARGEST_CELL);
    const isLarge = fitting < SMALLEST_CELL;
    this.cell = isLarge && !this.showsWhole ? SCROLLED_CELL : Math.max(1, Math.floor(fitting * devicePixelRatio)) / devicePixelRatio;
    const side = (cells: number) => `${Math.floor(MARGIN + cells * this.cell + EDGE)}px`;
    Object.assign(this.sheet.style, { width: side(columns), height: side(rows) });
    Object.assign(this.zoom, { hidden: !isLarge, textContent: this.showsWhole ? "Zoom in" : "Whole board" });
  }

  /** Brings a cell to the middle, unless it is well in view. */
  private reveal([row, column]: Cell): void {
    const scrolled = (number: number, from: number, length: number) => {
      const [place, room] = [(number - 0.5) * this.cell, length - MARGIN];
      return Math.abs(place - from - room / 2) < room / 3 ? from : place - room / 2;
    };
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    this.scroller.scrollTo(scrolled(column, scrollLeft, clientWidth), scrolled(row, scrollTop, clientHeight));
  }

  private moveCursor([row, column]: Cell): void {
    this.cursor = [clamp(row, 1, this.scene.rows.length), clamp(column, 1, widthOf(this.scene.rows))];
    this.hasCursor = true;
    const symbol = symbolAt(this.scene.rows, this.cursor);
    this.spoken.textContent = `Row ${this.cursor[0]}, column ${this.cursor[1]}: ${symbol === EMPTY ? "empty" : symbol}`;
    this.reveal(this.cursor);
    this.draw();
  }

  private draw(): void {
    const { scrollLeft: left, scrollTop: top, clientWidth, clientHeight: height } = this.scroller;
    const width = Math.min(clientWidth, this.sheet.clientWidth);
    if (width > 0 && height > 0) draw(this.canvas, this.scene, { width, height, left, top, cell: this.cell }, this.hasCursor ? this.cursor : null);
  }
}
