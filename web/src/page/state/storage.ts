/** The tab's own storage, which a reload keeps. A part whose shape changes takes a new version in its key. */
import { mention } from "../notices";

const PREFIX = "samegame.";
export const ATTACHMENT = "v2.attachment.";

const warned = new Set<string>();

/** Nothing, where the browser forbids storage. The address still holds the board and the game. */
function unlessForbidden<Value>(use: () => Value): Value | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export const load = (key: string): unknown => unlessForbidden<unknown>(() => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null"));

export const remove = (key: string): void => void unlessForbidden(() => sessionStorage.removeItem(PREFIX + key));

/** The oldest first. */
export function storedAttachments(): string[] {
  const keys = (unlessForbidden(() => Object.keys(sessionStorage)) ?? []).filter((key) => key.startsWith(PREFIX + ATTACHMENT));
  return keys.map((key) => key.slice((PREFIX + ATTACHMENT).length)).sort();
}

/** Earlier attachments make room if there is none. `what` names the value in the warning that it is not stored. */
export function save(key: string, value: unknown, what: string): void {
  const text = JSON.stringify(value);
  const write = () => unlessForbidden(() => sessionStorage.setItem(PREFIX + key, text)) !== null;
  if (write()) return;
  for (const oldest of storedAttachments()) {
    remove(ATTACHMENT + oldest);
    if (write()) return;
  }
  // An outdated value would be taken for the latest.
  remove(key);
  if (!warned.has(what)) mention(`The browser will not store ${what}, which a reload would lose.`);
  warned.add(what);
}

/** The game that was chosen last, which alone outlives the tab. */
export const lastGame = {
  load: (): string | null => unlessForbidden(() => localStorage.getItem(`${PREFIX}v2.game`)),
  save: (name: string): void => void unlessForbidden(() => localStorage.setItem(`${PREFIX}v2.game`, name)),
};

/** Keeps what is entered in the fields that are marked `data-keep`. They are settings, and no part of the work. */
export function keepFields(): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>("[data-keep]")];
  const values = (load("v2.fields") ?? {}) as Record<string, string>;
  for (const field of fields) field.value = values[field.id] ?? field.value;
  const saveAll = () => save("v2.fields", Object.fromEntries(fields.map((field) => [field.id, field.value])), "the settings");
  for (const field of fields) field.addEventListener("input", () => queueMicrotask(saveAll));
}
