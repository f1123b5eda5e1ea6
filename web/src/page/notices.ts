/** What the page has to say: above the board until it is outdated, or in passing. */
import { find, make } from "../dom";
import { explain } from "./refusal";

const TOAST_MS = 3500;
const notice = find("#notice", HTMLElement);
const toast = find("#toast", HTMLElement);
let toastTimer: number | undefined;

type Action = () => unknown;

/** A way on from a notice, which becomes a button. */
export type Offer = [label: string, action: Action];

export function note(text: string, offers: Offer[] = []): void {
  find("p", HTMLElement, notice).textContent = text;
  find(".row", HTMLElement, notice).replaceChildren(...offers.map(([label, action]) => make("button", { onclick: () => attempt(action) }, label)));
  Object.assign(notice, { hidden: text === "", className: "" });
}

export function complain(error: unknown, offers: Offer[] = []): void {
  note(explain(error), offers);
  notice.className = "error";
  notice.scrollIntoView({ block: "nearest" });
}

/** Moves nothing on the page. */
export function mention(text: string): void {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS);
}

/** Does what the user asked for, and shows why if it fails. */
export function attempt(action: Action): void {
  note("");
  new Promise((resolve) => resolve(action())).catch(complain);
}

export function onClick(selector: string, action: Action): HTMLButtonElement {
  const button = find(selector, HTMLButtonElement);
  button.addEventListener("click", () => attempt(action));
  return button;
}

/** On a phone, scrolls the page so that the board and its buttons fill the screen. */
export function revealTable(): void {
  const { top } = find("#controls", HTMLElement).getBoundingClientRect();
  const stage = find("#stage", HTMLElement).getBoundingClientRect();
  if (stage.top > top || stage.top < 0) scrollBy(0, Math.min(top, stage.top));
}

find("#dismiss", HTMLElement).addEventListener("click", () => note(""));
