/** The action that reads a board from text. */
import { type BoardFile, presets, readText } from "../engine";
import { titleOf } from "../games";
import { asSentence } from "../refusal";
import { attached, bytesOf } from "./attachments";
import { type BoardText, newWork, type Work } from "./work";

const CONTEST_BOARD = /^([a-e]{15}(\r\n?|\n)){14}[a-e]{15}$/;

/** The rules that the text itself gives, with the words that say so. */
function ownRules({ content, file }: BoardText, read: BoardFile): [rules: string, why: string] | null {
  const named = presets().find(({ name }) => new RegExp(`^board-${name}( ?\\(\\d+\\))?\\.in$`).test(file?.name ?? ""));
  if (named) return [named.name, "The file's name gives its game"];
  if (read.rules !== null) return [read.rules, "This format brings its own game"];
  return CONTEST_BOARD.test(content.trim()) ? ["contest", "This is a board in the contest's format, so it has the contest's rules"] : null;
}

/** Board number `index` of the text, and what the user must be told. Unless a game is `chosen` or the text has one, it is asked for. */
export function readBoard(text: BoardText, chosen: string | null, index: number): { work: Work; notes: string[] } {
  const bytes = text.file ? bytesOf(attached(text.file.attachment)) : new TextEncoder().encode(text.content);
  const read = readText(bytes, chosen, text.settings);
  const tiles = read.boards[index];
  if (!tiles) throw new Error("The text no longer has that board.");
  const own = chosen === null ? ownRules(text, read) : null;
  return {
    work: { ...newWork("the reading of the text", tiles, chosen ?? own?.[0] ?? null), text: { ...text, read: { index, count: read.boards.length } } },
    notes: [...read.notes.map(asSentence), ...(own ? [`${own[1]}: ${titleOf(own[0])}.`] : [])],
  };
}
