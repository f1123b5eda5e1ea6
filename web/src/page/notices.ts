/** What the page has to say: above the board until it is outdated, or in passing. */
import { find } from "../dom";
import { messageOf } from "./jobs";

const TOAST_MS = 3500;
const notice = find("#notice", HTMLElement);
const toast = find("#toast", HTMLElement);
let toastTimer: number | undefined;

export function note(text: string): void {
  find("pre", HTMLElement, notice).textContent = text;
  Object.assign(notice, { hidden: text === "", className: "" });
}

export function complain(error: unknown): void {
  note(messageOf(error));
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
export function attempt(action: () => void | Promise<void>): void {
  note("");
  (async () => action())().catch(complain);
}

export function onClick(selector: string, action: () => void | Promise<void>): HTMLButtonElement {
  const button = find(selector, HTMLButtonElement);
  button.addEventListener("click", () => attempt(action));
  return button;
}

find("button", HTMLElement, notice).addEventListener("click", () => note(""));
