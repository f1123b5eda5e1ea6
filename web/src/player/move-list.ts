import { make } from "../dom";
import type { Step } from "./game";

/** A move of this many tiles stands out. */
const LARGE_MOVE = 10;

/** The moves, in a box that scrolls by itself, so that the board stays in view. It is one stop for the Tab key. */
export class MoveList {
  readonly element = make("ol", { className: "moves", "aria-label": "Moves", tabIndex: -1 });
  private buttons: HTMLButtonElement[] = [];
  private marked: HTMLButtonElement | undefined;

  constructor(private readonly jumpTo: (turn: number) => void) {}

  fill(steps: Step[]): void {
    this.buttons = steps.map(({ move, cells, symbol }, turn) =>
      make(
        "button",
        { className: cells.length >= LARGE_MOVE ? "large" : "", tabIndex: -1, onclick: () => this.jumpTo(turn) },
        make("small", {}, `${turn + 1}.`),
        make("span", {}, move.join(" ")),
        make("small", {}, `${cells.length}×${symbol}`),
      ),
    );
    this.element.replaceChildren(...this.buttons.map((button) => make("li", {}, button)));
  }

  mark(turn: number): void {
    const hadFocus = this.element.contains(document.activeElement);
    if (this.marked) Object.assign(this.marked, { tabIndex: -1 }).removeAttribute("aria-current");
    this.marked = this.buttons[turn];
    if (!this.marked) return;
    Object.assign(this.marked, { tabIndex: 0 }).setAttribute("aria-current", "step");
    if (hadFocus) this.marked.focus({ preventScroll: true });
    // `scrollIntoView` would move the page too.
    const { offsetTop, offsetHeight } = this.marked;
    const lowest = offsetTop + 2 * offsetHeight - this.element.clientHeight;
    this.element.scrollTop = Math.min(offsetTop, Math.max(this.element.scrollTop, lowest));
  }
}
