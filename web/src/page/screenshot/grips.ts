/** The corners by which a grid is dragged into place. A finger anywhere else on the picture scrolls the page. */
import { clamp, make } from "../../dom";
import type { Box } from "../jobs";

/** A mouse that has moved less than this, in CSS pixels, has only clicked. */
const LEAST_DRAG = 4;

type Point = [x: number, y: number];

const corners = ({ x, y, width, height }: Box): Point[] => [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];

export class Grips {
  private readonly grips = Array.from({ length: 4 }, () => make("div", { className: "grip" }));
  private whole: Box = { x: 0, y: 0, width: 1, height: 1 };
  private box = this.whole;

  /** `onDrag` hears of each box, and whether it continues a drag. */
  constructor(private readonly canvas: HTMLCanvasElement, private readonly onDrag: (box: Box, continues: boolean) => void) {
    canvas.after(...this.grips);
    this.grips.forEach((grip, index) => {
      grip.addEventListener("pointerdown", (event) => {
        const [corner, opposite] = [corners(this.box)[index], corners(this.box)[(index + 2) % 4]];
        if (corner && opposite) this.drag(grip, event, corner, opposite);
      });
    });
    canvas.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse") return;
      const { left, top } = canvas.getBoundingClientRect();
      const point = this.moved([0, 0], event.clientX - left, event.clientY - top);
      this.drag(canvas, event, point, point);
    });
  }

  show(whole: Box, box: Box): void {
    [this.whole, this.box] = [whole, box];
    const percent = (place: number, length: number) => `${100 * clamp(place / length, 0, 1)}%`;
    corners(box).forEach(([x, y], index) => Object.assign(this.grips[index]?.style ?? {}, { left: percent(x, whole.width), top: percent(y, whole.height) }));
  }

  private moved([x, y]: Point, right: number, down: number): Point {
    const { width, height } = this.whole;
    const scale = width / this.canvas.clientWidth;
    return [Math.round(clamp(x + right * scale, 0, width)), Math.round(clamp(y + down * scale, 0, height))];
  }

  /** The corner moves as far as the pointer does, so that a finger need not hide it. */
  private drag(element: HTMLElement, start: PointerEvent, corner: Point, [fromX, fromY]: Point): void {
    let continues = false;
    element.setPointerCapture(start.pointerId);
    element.onpointermove = (event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!continues && Math.hypot(right, down) < LEAST_DRAG) return;
      const [x, y] = this.moved(corner, right, down);
      this.onDrag({ x: Math.min(x, fromX), y: Math.min(y, fromY), width: Math.abs(x - fromX) || 1, height: Math.abs(y - fromY) || 1 }, continues);
      continues = true;
    };
    element.addEventListener("lostpointercapture", () => (element.onpointermove = null), { once: true });
  }
}
