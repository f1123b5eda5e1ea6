/** What a reload must not lose, in the tab's own storage. A part whose shape changes takes a new version in its key. */
import { mention } from "../notices";

const PREFIX = "samegame.v1.";

export class Stored<Value> {
  private hasWarned = false;

  constructor(private readonly name: string) {}

  /** Nothing, too, where the browser forbids storage. The address still holds the board and the game. */
  load(): Value | null {
    try {
      return JSON.parse(sessionStorage.getItem(PREFIX + this.name) ?? "null") as Value | null;
    } catch {
      return null;
    }
  }

  save(value: Value): void {
    try {
      sessionStorage.setItem(PREFIX + this.name, JSON.stringify(value));
    } catch {
      if (!this.hasWarned) mention(`The browser will not store the ${this.name}, which a reload would lose.`);
      this.hasWarned = true;
    }
  }
}

/** Keeps what is entered in the fields that are marked `data-keep`. */
export function keepFields(): void {
  const stored = new Stored<Record<string, string>>("fields");
  const fields = [...document.querySelectorAll<HTMLInputElement>("[data-keep]")];
  const values = stored.load() ?? {};
  for (const field of fields) field.value = values[field.id] ?? field.value;
  const save = () => stored.save(Object.fromEntries(fields.map((field) => [field.id, field.value])));
  addEventListener("pagehide", save);
  // A phone may discard a hidden tab with no further event.
  document.addEventListener("visibilitychange", save);
}
