/** Boards from text, typed or in a file. What was given stays in its box, so that a fault can be mended there. */
import { find, make } from "../../dom";
import { type BoardFile, readText } from "../engine";
import { attempt, note, onClick } from "../notices";
import { isLink, readLink } from "../state/link";
import type { Session } from "../state/session";
import { unplayed } from "../state/work";

/** One byte past the library's limit is enough for it to refuse a file. */
const MOST_BYTES = 4 * 2 ** 20 + 1;
/** A longer text would make its box slow. */
const LONGEST_SHOWN = 200_000;

const flagFields = [...document.querySelectorAll<HTMLInputElement>("#flags [data-keep]")];

function flags(): Record<string, string> {
  const given = flagFields.filter((field) => field.value.trim() !== "");
  return Object.fromEntries(given.map((field) => [field.name, field.value.trim()]));
}

export class TextPanel {
  private readonly box = find("#text", HTMLTextAreaElement);
  private readonly chooser = find("#board-number", HTMLSelectElement);
  /** An opened file, until the user types. It may be binary, or in another encoding than the box shows. */
  private bytes: Uint8Array | null = null;
  private file: BoardFile | null = null;

  constructor(private readonly session: Session) {
    this.box.addEventListener("input", () => (this.bytes = null));
    this.chooser.addEventListener("change", () => attempt(() => this.choose(this.chooser.selectedIndex)));
    onClick("#read-text", () => this.read());
    onClick("#leave-text", () => session.open("play"));
    onClick("#this-board", () => this.put(session.work.rows.join("\n"), null));
  }

  takeText(text: string): void {
    if (!isLink(text)) this.put(text, null);
    this.read(text);
  }

  async takeFile(file: Blob): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    this.put(bytes.length > LONGEST_SHOWN || bytes.includes(0) ? "" : new TextDecoder().decode(bytes), bytes);
    this.read();
  }

  /** Text that is in view is the board that the user means. */
  readIfOpen(): void {
    if (this.session.view === "text" && (this.bytes !== null || this.box.value !== "")) this.read();
  }

  /** The flags were for the text before, and could misread this one. */
  private put(text: string, bytes: Uint8Array | null): void {
    for (const field of flagFields) field.value = "";
    [this.box.value, this.bytes] = [text, bytes];
  }

  private read(text = this.box.value): void {
    if (isLink(text)) {
      this.session.change(readLink(text), "play");
      return;
    }
    this.session.open("text");
    try {
      this.file = readText(this.bytes ?? new TextEncoder().encode(text), this.session.work.rules, flags());
    } catch (error) {
      find("#flags", HTMLDetailsElement).open ||= String(error).includes("--");
      throw error;
    }
    this.chooser.replaceChildren(...this.file.boards.map((_, index, all) => make("option", {}, `Board ${index + 1} of ${all.length} in the text`)));
    this.chooser.hidden = this.file.boards.length < 2;
    this.choose(0);
  }

  private choose(index: number): void {
    const tiles = this.file?.boards[index];
    if (!this.file || !tiles) return;
    const chosen = this.session.work.rules;
    const rules = this.file.rules ?? chosen;
    this.session.change(unplayed(tiles, rules), "play");
    const ownRules = rules === chosen ? [] : ["This format brings its own rules, so the game has been changed to them."];
    const flagsUsed = Object.entries(flags()).map(([name, value]) => `Read with --${name} ${value}.`);
    note([...this.file.notes, ...flagsUsed, ...ownRules].join("\n"));
  }
}
