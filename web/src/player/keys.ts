import { hasModifier, isTyping } from "../dom";
import type { Action, Player } from "./player";

const KEYS: Record<string, Action> = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", " ": "play" };

/** Gives the keys to the player while it is in sight, wherever the focus is. A button or a menu keeps its own only if Tab has led to it. */
export function listenForKeys(player: Player): void {
  let isTabbing = false;
  const actionOf = (event: KeyboardEvent) => {
    const owners = event.key === " " ? "button, summary, select" : "select";
    const isControls = isTabbing && event.target instanceof Element && event.target.matches(owners);
    const isTaken = event.defaultPrevented || hasModifier(event) || isTyping(event.target) || isControls;
    return isTaken || !player.isInSight ? undefined : KEYS[event.key];
  };
  const onKeyDown = (event: KeyboardEvent) => {
    isTabbing ||= event.key === "Tab";
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    player.act(action);
  };
  // Step and the slider keep the focus after a click, and would answer the keys that are meant to scroll.
  const leaveHiddenPlayer = (event: KeyboardEvent) => {
    if (isTabbing || player.isInSight || !(event.key in KEYS) || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    event.target.blur();
  };
  player.element.addEventListener("keydown", leaveHiddenPlayer);
  addEventListener("pointerdown", () => (isTabbing = false));
  addEventListener("keydown", onKeyDown);
  // A button is pressed when Space comes up.
  addEventListener("keyup", (event) => {
    if (actionOf(event)) event.preventDefault();
  });
}
