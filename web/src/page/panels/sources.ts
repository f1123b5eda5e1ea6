/** The ways to give the page a board. */
import { find, isTyping } from "../../dom";
import { presets, randomBoard } from "../engine";
import { attempt, onClick } from "../notices";
import type { ScreenshotPanel } from "../screenshot/panel";
import { lastGame } from "../state/storage";
import type { Store } from "../state/store";
import { newWork } from "../state/work";
import type { TextPanel } from "./text";

/** A random board comes from no other app, so there is no game to ask for. */
function makeRandom(store: Store): void {
  const chosen = store.work.isExample ? null : store.work.rules;
  const rules = chosen ?? presets().find(({ name }) => name === lastGame.load())?.name ?? "standard";
  const { rows, columns, colours } = presets().find(({ name }) => name === rules) ?? { rows: 15, columns: 15, colours: 5 };
  store.act(newWork("the random board", randomBoard(rows, columns, colours), rules));
}

/** A picture that has lost its name's ending comes with no type. */
async function isPicture(file: File): Promise<boolean> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  return file.type.startsWith("image/") || start === "\x89PNG" || start.startsWith("\xff\xd8\xff");
}

export function setUpSources(store: Store, text: TextPanel, screenshot: ScreenshotPanel): void {
  async function takeFiles([file, ...others]: FileList): Promise<void> {
    if (others.length > 0) throw new Error("The page takes one file at a time.");
    if (file) await ((await isPicture(file)) ? screenshot.take(file) : text.takeFile(file));
  }

  function take(event: Event, given: DataTransfer | null): void {
    if (!given) return;
    // Cells that are copied from a spreadsheet come as a picture too, and their text is exact.
    const words = given.getData("text/plain");
    const prefersText = given.files.length === 0 || words.includes("\t");
    if (prefersText && (words === "" || isTyping(event.target))) return;
    event.preventDefault();
    attempt(() => (prefersText ? text.takeText(words) : takeFiles(given.files)));
  }

  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  for (const kind of ["picture", "text"]) {
    const picker = find(`#${kind}-file`, HTMLInputElement);
    onClick(`#open-${kind}`, () => picker.click());
    picker.addEventListener("change", () => {
      const { files } = picker;
      if (files) attempt(() => takeFiles(files));
      // The same file may be chosen again.
      picker.value = "";
    });
  }
  for (const view of ["text", "paint"] as const) {
    const button = onClick(`#view-${view}`, () => store.open(store.work.view === view ? "play" : view));
    store.watch(() => button.setAttribute("aria-pressed", `${store.work.view === view}`));
  }
  onClick("#random", () => makeRandom(store));
}
