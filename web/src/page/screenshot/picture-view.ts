/** A screenshot with the grid laid over it. */
import { pen } from "../../dom";
import { drawMark } from "../../player/drawing";
import type { Cell } from "../../player/game";
import type { Box } from "../jobs";
import type { Grid } from "../state/work";

const LONGEST_SIDE_DRAWN = 1400;
/** Around the board, when only it is shown, in cells. */
const SURROUND = 0.6;

export const wholeOf = (image: HTMLImageElement): Box => ({ x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight });

export function around({ box: { x, y, width, height }, columns }: Grid): Box {
  const margin = (SURROUND * width) / columns;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function drawPicture(canvas: HTMLCanvasElement, image: HTMLImageElement, part: Box, { box, rows, columns }: Grid, doubts: Cell[]): void {
  const scale = LONGEST_SIDE_DRAWN / Math.max(part.width, part.height);
  Object.assign(canvas, { width: part.width * scale, height: part.height * scale });
  const context = pen(canvas);
  context.scale(scale, scale);
  context.translate(-part.x, -part.y);
  context.drawImage(image, 0, 0);
  const pixel = part.width / Math.max(canvas.clientWidth, 1);
  const [width, height] = [box.width / columns, box.height / rows];
  const lines = new Path2D();
  for (let row = 0; row <= rows; row++) lines.rect(box.x, box.y + row * height, box.width, 0);
  for (let column = 0; column <= columns; column++) lines.rect(box.x + column * width, box.y, 0, box.height);
  Object.assign(context, { strokeStyle: "#0008", lineWidth: 2 * pixel }).stroke(lines);
  Object.assign(context, { strokeStyle: "#fffc", lineWidth: pixel }).stroke(lines);
  for (const [row, column] of doubts) drawMark(context, "?", box.x + (column - 1) * width, box.y + (row - 1) * height, width, height);
}
