/** Boards from text, typed or in a file. */
import { find, make, write } from "../../dom";
import { settingChoices } from "../engine";
import { attempt, complain, note, type Offer, onClick, revealTable } from "../notices";
import { asSentence, Refusal } from "../refusal";
import { addressOf, attach } from "../state/attachments";
import { isLink, readLink } from "../state/link";
import type { Store } from "../state/store";
import { readBoard } from "../state/text";
import { type BoardText, NO_TEXT } from "../state/work";

/** One byte past the library's limit is enough for it to refuse a file. */
const MOST_BYTES = 4 * 2 ** 20 + 1;
/** A longer text would make its box slow. */
const LONGEST_SHOWN = 200_000;

export class TextPanel {
  private readonly box = find("#text", HTMLTextAreaElement);
  private readonly chooser = find("#board-number", HTMLSelectElement);
  private readonly fields = [...document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("#text-settings [name]")];

  constructor(private readonly store: Store) {
    for (const [name, values] of Object.entries(settingChoices())) {
      find(`#text-settings [name=${name}]`, HTMLSelectElement).append(...["", ...values].map((value) => make("option", {}, value)));
    }
    this.box.addEventListener("input", () => {
      const { text } = store.work;
      const isKeystroke = Math.abs(this.box.value.length - text.content.length) <= 1;
      this.edit("the typing", { ...text, content: this.box.value, file: null }, isKeystroke);
    });
    find("#text-settings", HTMLElement).addEventListener("input", () => {
      const given = this.fields.filter((field) => field.value !== "");
      this.edit("the change of settings", { ...store.work.text, settings: Object.fromEntries(given.map((field) => [field.name, field.value])) }, true);
    });
    this.chooser.addEventListener("change", () => attempt(() => this.read(store.work.text, store.work.rules, this.chooser.selectedIndex)));
    onClick("#read-text", () => (isLink(this.box.value) ? store.act(readLink(this.box.value)) : this.read(store.work.text)));
    onClick("#leave-text", () => store.open("play"));
    onClick("#this-board", () => this.edit("the insertion", { ...NO_TEXT, content: store.work.tiles.rows.join("\n") }));
    store.watch(() => this.show(store.work.text));
  }

  async takeText(content: string): Promise<void> {
    if (isLink(content)) this.store.act(readLink(content));
    else if (content.length > LONGEST_SHOWN) await this.takeFile(new File([content], "the pasted text"));
    else this.read({ ...NO_TEXT, content });
  }

  async takeFile(file: File): Promise<void> {
    const part = file.slice(0, MOST_BYTES);
    const content = part.size > LONGEST_SHOWN ? "" : await part.text();
    this.read({ ...NO_TEXT, content: content.includes("\0") ? "" : content, file: { name: file.name, attachment: attach(await addressOf(part)) } });
  }

  /** A game's size can show that its text lies on its side or on one line. Says whether there was such a text to read. */
  readAgainFor(rules: string): boolean {
    const { text, rules: before } = this.store.work;
    if (!text.read || before !== null) return false;
    this.read(text, rules, text.read.index, "the choice of game");
    return true;
  }

  private edit(action: string, text: BoardText, continues = false): void {
    this.store.act({ ...this.store.work, action, view: "text", text: { ...text, read: null } }, continues);
  }

  /** A text that is refused changes nothing, and the refusal offers the ways on. */
  private read(text: BoardText, rules: string | null = null, index = 0, action?: string): void {
    try {
      const { work, notes } = readBoard(text, rules, index);
      this.store.act({ ...work, action: action ?? work.action });
      note(notes.join("\n"));
      revealTable();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { readings, line, column } = error.details;
      const offers = readings.map(({ words, settings }): Offer => [asSentence(words), () => this.read({ ...text, settings: { ...text.settings, ...settings } }, rules)]);
      this.show(this.store.work.text);
      complain(error, [...offers, ["Mend the text", () => this.mend(text, line ?? 1, column ?? 1)]]);
    }
  }

  /** Opens the text with the character at fault selected. */
  private mend(text: BoardText, line: number, column: number): void {
    if (text === this.store.work.text) this.store.open("text");
    else this.edit("the new text", text);
    const lines = this.box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, Array.from(lines[line - 1] ?? "").slice(0, column - 1).join("").length);
    this.box.focus();
    this.box.setSelectionRange(start, start + 1);
  }

  private show({ content, file, settings, read }: BoardText): void {
    // The box gives all line ends as LF, and setting it would move the caret.
    if (this.box.value !== content.replace(/\r\n?/g, "\n")) this.box.value = content;
    for (const field of this.fields.filter(({ name, value }) => value !== (settings[name] ?? ""))) field.value = settings[field.name] ?? "";
    find("#text-settings", HTMLDetailsElement).open ||= Object.keys(settings).length > 0;
    write("#text-file-name", file && content === "" ? `${file.name} is too long to show, or is not plain text.` : "");
    const count = read?.count ?? 0;
    this.chooser.hidden = count < 2;
    if (this.chooser.length !== count) this.chooser.replaceChildren(...Array.from({ length: count }, (_, index) => make("option", {}, `Board ${index + 1} of ${count} in the text`)));
    this.chooser.selectedIndex = read?.index ?? -1;
  }
}
