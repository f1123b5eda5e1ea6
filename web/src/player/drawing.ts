/** Draws the part of a board that is in view, under numbers that stay at its edges. */
import { make, pen } from "../dom";
import { type Cell, EMPTY, type Step, type Tiles, widthOf } from "./game";
import { lookOf, type TileLook } from "./paint";

/** The room for the numbers, in CSS pixels like every length here. */
export const MARGIN = 20;
const NUMBER_SIZE = 11;
/** Below this, cells have no letters and only some have numbers. */
const SMALLEST_LETTERED = 13;

export interface Scene extends Tiles {
  next?: Step;
  doubts?: Cell[];
  /** A cell that keeps the board from being played. */
  fault?: Cell;
  /** The cell to keep in view, where there is no next move. */
  focus?: Cell;
}

export interface Viewport {
  width: number;
  height: number;
  left: number;
  top: number;
  cell: number;
}

const font = (size: number, weight: number) => `${weight} ${size}px system-ui, sans-serif`;

function tileImage(symbol: string, look: TileLook, cell: number): HTMLCanvasElement {
  const side = Math.ceil(cell * devicePixelRatio);
  const image = make("canvas", { width: side, height: side });
  const context = pen(image);
  const gap = side * 0.05;
  Object.assign(context, { fillStyle: look.fill, strokeStyle: look.rim, lineWidth: Math.max(1, side * 0.03) });
  context.roundRect(gap, gap, side - 2 * gap, side - 2 * gap, side * 0.18);
  context.fill();
  context.stroke();
  Object.assign(context, { fillStyle: look.ink, font: font(side * 0.52, 500), textAlign: "center" });
  if (cell >= SMALLEST_LETTERED) context.fillText(symbol, side / 2, side * 0.67);
  return image;
}

/** The edges that part `cells` from the rest of the board. */
function outline(cells: Cell[], size: number): Path2D {
  const inside = new Set(cells.map(String));
  const edges = cells.flatMap(([row, column]) => {
    const [left, top] = [(column - 1) * size, (row - 1) * size];
    const edge = (beside: Cell, path: string) => (inside.has(String(beside)) ? [] : [path]);
    return [
      ...edge([row - 1, column], `M${left} ${top}h${size}`),
      ...edge([row + 1, column], `M${left} ${top + size}h${size}`),
      ...edge([row, column - 1], `M${left} ${top}v${size}`),
      ...edge([row, column + 1], `M${left + size} ${top}v${size}`),
    ];
  });
  return new Path2D(edges.join(""));
}

/** A line within a wider one shows on every paint. */
function strokeBoldly(context: CanvasRenderingContext2D, path: Path2D, width: number, core: string, edge = "#fff"): void {
  Object.assign(context, { lineCap: "round", strokeStyle: edge, lineWidth: 2 * width }).stroke(path);
  Object.assign(context, { strokeStyle: core, lineWidth: width }).stroke(path);
}

/** Marks the box of a cell: with `?` if it may have been misread, and with `!` if it is at fault. */
export function drawMark(context: CanvasRenderingContext2D, sign: "?" | "!", x: number, y: number, width: number, height: number): void {
  const radius = Math.min(width, height) * 0.24;
  const [badgeX, badgeY] = [x + width - radius * 0.7, y + radius * 0.7];
  strokeBoldly(context, new Path2D(`M${x} ${y}h${width}v${height}h${-width}z`), radius * 0.36, "#d4006a");
  context.beginPath();
  context.arc(badgeX, badgeY, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: "#d4006a" }).fill();
  Object.assign(context, { fillStyle: "#fff", font: font(radius * 1.6, 700), textAlign: "center", textBaseline: "middle" });
  context.fillText(sign, badgeX, badgeY);
}

function drawTiles(context: CanvasRenderingContext2D, scene: Scene, view: Viewport, ground: string): void {
  const { cell } = view;
  const images = new Map(Object.entries(scene.paints).map(([symbol, paint]) => [symbol, tileImage(symbol, lookOf(paint, ground), cell)]));
  for (let y = Math.floor(view.top / cell); y * cell < view.top + view.height; y++) {
    for (let x = Math.floor(view.left / cell); x * cell < view.left + view.width; x++) {
      const image = images.get(scene.rows[y]?.[x] ?? EMPTY);
      if (image) context.drawImage(image, x * cell, y * cell, cell, cell);
    }
  }
}

/** Outlines the group, rings its named tile, and leads the eye there from the numbers. */
function drawNext(context: CanvasRenderingContext2D, { move: [row, column], cells }: Step, cell: number, colour: (name: string) => string): void {
  const stroke = (path: Path2D, width: number) => strokeBoldly(context, path, width, colour("--ink"), colour("--card"));
  const [x, y, radius] = [(column - 0.5) * cell, (row - 0.5) * cell, cell * 0.33];
  // The dots lie between the tiles, and so hide no letter.
  context.setLineDash([0.01, cell - 0.01]);
  stroke(new Path2D(`M0 ${y}H${x - cell / 2}M${x} 0V${y - cell / 2}`), Math.max(1.5, cell * 0.1));
  context.setLineDash([]);
  stroke(outline(cells, cell), Math.max(3, cell * 0.15));
  const ring = new Path2D();
  ring.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(ring, Math.max(1, cell * 0.045));
}

function drawNumbers(context: CanvasRenderingContext2D, scene: Scene, view: Viewport, colour: (name: string) => string): void {
  const every = view.cell < SMALLEST_LETTERED ? 5 : 1;
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  const drawSide = (count: number, scrolled: number, named: number | undefined, place: (along: number) => [number, number]) => {
    const along = (number: number) => MARGIN + (number - 0.5) * view.cell - scrolled;
    Object.assign(context, { fillStyle: colour("--faint"), font: font(NUMBER_SIZE, 400) });
    for (let number = every; number <= count; number += every) {
      if (along(number) > MARGIN) context.fillText(`${number}`, ...place(along(number)));
    }
    if (named === undefined || along(named) < MARGIN) return;
    const [x, y] = place(along(named));
    context.beginPath();
    context.roundRect(x - 9, y - 8, 18, 16, 5);
    Object.assign(context, { fillStyle: colour("--accent") }).fill();
    Object.assign(context, { fillStyle: colour("--on-accent"), font: font(NUMBER_SIZE, 700) }).fillText(`${named}`, x, y);
  };
  drawSide(scene.rows.length, view.top, scene.next?.move[0], (along) => [MARGIN / 2 - 1, along]);
  drawSide(widthOf(scene.rows), view.left, scene.next?.move[1], (along) => [along, MARGIN / 2 - 1]);
}

export function draw(canvas: HTMLCanvasElement, scene: Scene, view: Viewport, cursor: Cell | null): void {
  const { cell } = view;
  const theme = getComputedStyle(canvas);
  const colour = (name: string) => theme.getPropertyValue(name).trim();
  Object.assign(canvas, { width: view.width * devicePixelRatio, height: view.height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${view.width}px`, height: `${view.height}px` });
  const context = pen(canvas);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.save();
  context.rect(MARGIN - 4, MARGIN - 4, view.width, view.height);
  context.clip();
  context.translate(MARGIN - view.left, MARGIN - view.top);
  context.beginPath();
  context.roundRect(-2, -2, widthOf(scene.rows) * cell + 4, scene.rows.length * cell + 4, 6);
  Object.assign(context, { fillStyle: colour("--well") }).fill();
  drawTiles(context, scene, view, colour("--well"));
  if (scene.next) drawNext(context, scene.next, cell, colour);
  const mark = (sign: "?" | "!", [row, column]: Cell) => drawMark(context, sign, (column - 1) * cell, (row - 1) * cell, cell, cell);
  for (const doubt of scene.doubts ?? []) mark("?", doubt);
  if (scene.fault) mark("!", scene.fault);
  if (cursor) strokeBoldly(context, outline([cursor], cell), 3, "#0b5fb0");
  context.restore();
  drawNumbers(context, scene, view, colour);
}
