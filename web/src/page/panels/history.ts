/** Undo and Redo. */
import { isTyping } from "../../dom";
import { mention, onClick } from "../notices";
import type { Store } from "../state/store";

export function setUpHistory(store: Store): void {
  const undo = onClick("#undo", () => {
    mention(`Undid ${store.work.action}.`);
    store.undo();
  });
  const redo = onClick("#redo", () => {
    store.redo();
    mention(`Redid ${store.work.action}.`);
  });
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event.target)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  });
  store.watch(() => {
    undo.disabled = store.state.past.length === 0;
    redo.disabled = store.state.future.length === 0;
  });
}
