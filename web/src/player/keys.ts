import { hasModifier, isTyping } from "../dom";
import type { Action, Player } from "./player";

const KEYS: Record<string, Action> = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", " ": "play" };

/** Gives the keys to the `current` player, wherever the focus is. Space presses a button only if Tab has led to it. */
export function listenForKeys(current: () => Player | undefined): void {
  let isTabbing = false;
  const actionOf = (event: KeyboardEvent) => {
    const pressesControl = event.key === " " && isTabbing && event.target instanceof Element && event.target.matches("button, summary");
    const isTaken = event.defaultPrevented || hasModifier(event) || isTyping(event.target) || pressesControl;
    return isTaken || !current() ? undefined : KEYS[event.key];
  };
  addEventListener("pointerdown", () => (isTabbing = false));
  addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    current()?.act(action);
  });
  // A button is pressed when Space comes up.
  addEventListener("keyup", (event) => {
    if (actionOf(event)) event.preventDefault();
  });
}
