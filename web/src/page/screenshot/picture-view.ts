/** A screenshot with the grid laid over it. The grid can be dragged into place. */
import { clamp, pen } from "../../dom";
import { drawDoubt } from "../../player/drawing";
import type { Cell } from "../../player/game";
import type { Box } from "../jobs";

/** A drag that starts this near a corner, in CSS pixels, moves that corner. */
const GRIP = 28;
const LONGEST_SIDE_DRAWN = 1400;
/** Around the board, when only it is shown, in cells. */
const SURROUND = 0.6;

export interface Grid {
  box: Box;
  rows: number;
  columns: number;
}

type Point = [x: number, y: number];

function corners({ x, y, width, height }: Box): Point[] {
  return [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
}

export class PictureView {
  private grid: Grid | null = null;
  private part: Box = { x: 0, y: 0, width: 1, height: 1 };
  private isPlacing = false;
  /** The corner that stays during a drag. */
  private anchor: Point | null = null;

  constructor(private readonly canvas: HTMLCanvasElement, onDrag: (box: Box) => void) {
    canvas.addEventListener("pointerdown", (event) => {
      if (!this.isPlacing) return;
      const [x, y] = this.pointAt(event);
      const reach = (GRIP * this.part.width) / canvas.clientWidth;
      const ends = this.grid ? corners(this.grid.box) : [];
      const gripped = ends.findIndex((corner) => Math.hypot(corner[0] - x, corner[1] - y) < reach);
      this.anchor = (gripped < 0 ? undefined : ends[(gripped + 2) % 4]) ?? [x, y];
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!this.anchor) return;
      const [[fromX, fromY], [x, y]] = [this.anchor, this.pointAt(event)];
      onDrag({ x: Math.min(x, fromX), y: Math.min(y, fromY), width: Math.abs(x - fromX), height: Math.abs(y - fromY) });
    });
    canvas.addEventListener("lostpointercapture", () => (this.anchor = null));
  }

  /** Shows all of the picture while the grid is being placed, and otherwise the board in it. */
  show(image: HTMLImageElement, grid: Grid | null, doubts: Cell[], isPlacing: boolean): void {
    [this.grid, this.isPlacing] = [grid, isPlacing];
    this.part = { x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight };
    if (grid && !isPlacing) {
      const { x, y, width, height } = grid.box;
      const around = (SURROUND * width) / grid.columns;
      this.part = { x: x - around, y: y - around, width: width + 2 * around, height: height + 2 * around };
    }
    const { canvas, part } = this;
    const scale = LONGEST_SIDE_DRAWN / Math.max(part.width, part.height);
    Object.assign(canvas, { width: part.width * scale, height: part.height * scale, className: isPlacing ? "placing" : "" });
    const context = pen(canvas);
    context.scale(scale, scale);
    context.translate(-part.x, -part.y);
    context.drawImage(image, 0, 0);
    if (grid) this.drawGrid(context, grid, doubts, part.width / Math.max(canvas.clientWidth, 1));
  }

  private drawGrid(context: CanvasRenderingContext2D, { box, rows, columns }: Grid, doubts: Cell[], pixel: number): void {
    const [width, height] = [box.width / columns, box.height / rows];
    const lines = new Path2D();
    for (let row = 0; row <= rows; row++) lines.rect(box.x, box.y + row * height, box.width, 0);
    for (let column = 0; column <= columns; column++) lines.rect(box.x + column * width, box.y, 0, box.height);
    Object.assign(context, { strokeStyle: "#0008", lineWidth: 2 * pixel }).stroke(lines);
    Object.assign(context, { strokeStyle: "#fffc", lineWidth: pixel }).stroke(lines);
    for (const [x, y] of this.isPlacing ? corners(box) : []) {
      const handle = new Path2D();
      handle.arc(x, y, 7 * pixel, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: "#0b5fb0" }).fill(handle);
      Object.assign(context, { strokeStyle: "#fff", lineWidth: 2 * pixel }).stroke(handle);
    }
    for (const [row, column] of doubts) drawDoubt(context, box.x + (column - 1) * width, box.y + (row - 1) * height, width, height);
  }

  private pointAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const along = (share: number, length: number) => Math.round(clamp(share, 0, 1) * length);
    return [along((clientX - left) / width, this.part.width), along((clientY - top) / height, this.part.height)];
  }
}
