/** The ways to give the page a board, and the choice of game. */
import { find, isTyping, make } from "../../dom";
import { presets, randomBoard } from "../engine";
import { attempt, onClick } from "../notices";
import type { ScreenshotPanel } from "../screenshot/panel";
import type { Session } from "../state/session";
import { unplayed } from "../state/work";
import type { TextPanel } from "./text";

const titleOf = (name: string) => name.replaceAll("-", " ").replace(/\b\w/g, (initial) => initial.toUpperCase());

function setUpGames(session: Session): void {
  const games = presets();
  const chooser = find("#game", HTMLSelectElement);
  const own = make("option", { value: "", disabled: true }, "The file's own rules");
  const chosen = () => games.find((game) => game.name === session.work.rules);
  chooser.append(...games.map(({ name }) => make("option", { value: name }, titleOf(name))), own);
  chooser.addEventListener("change", () => attempt(() => session.change({ ...session.work, rules: chooser.value, moves: [], at: 0 })));
  onClick("#random", () => {
    const { rows, columns, colours } = chosen() ?? { rows: 15, columns: 15, colours: 5 };
    session.change(unplayed(randomBoard(rows, columns, colours), session.work.rules), "play");
  });
  session.watch(() => {
    chooser.value = chosen()?.name ?? "";
    own.hidden = chosen() !== undefined;
    find("#game-summary", HTMLElement).textContent = chosen()?.summary.replaceAll("^2", "²") ?? session.work.rules;
  });
}

export function setUpSources(session: Session, text: TextPanel, screenshot: ScreenshotPanel): void {
  async function takeFiles([file, ...others]: FileList): Promise<void> {
    if (others.length > 0) throw new Error("The page takes one file at a time.");
    if (file) await (file.type.startsWith("image/") ? screenshot.take(file) : text.takeFile(file));
  }

  function take(event: Event, given: DataTransfer | null): void {
    if (!given || (given.files.length === 0 && isTyping(event.target))) return;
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
    const button = onClick(`#view-${view}`, () => session.open(session.view === view ? "play" : view));
    session.watch(() => (button.ariaPressed = `${session.view === view}`));
  }
  setUpGames(session);
}
