/** The pictures and files that works refer to by name, each as a `data:` address. */
import { ATTACHMENT, load, remove, save, storedAttachments } from "./storage";

/** A tab's storage holds about five million characters. */
const LONGEST_STORED = 2_500_000;

const held = new Map<string, string>();
/** No work refers to a file that was refused, but the ways on from the refusal do. */
let latest = "";

/** The names sort by age. */
export function attach(address: string): string {
  latest = `${Date.now()}-${held.size}`;
  held.set(latest, address);
  return latest;
}

export function attached(name: string): string {
  const address = held.get(name) ?? load(ATTACHMENT + name);
  if (typeof address !== "string") throw new Error("The browser had no room to keep that file over the reload. Please give it again.");
  held.set(name, address);
  return address;
}

let lastStored = "";

/** Stores those of the work on the table, and forgets those that no work refers to. */
export function keepAttachments(current: string[], reachable: Set<string>): void {
  const stored = storedAttachments();
  for (const name of stored.filter((name) => !reachable.has(name))) remove(ATTACHMENT + name);
  for (const name of [...held.keys()].filter((name) => !reachable.has(name) && name !== latest)) held.delete(name);
  if (current.join() === lastStored) return;
  lastStored = current.join();
  for (const name of current.filter((name) => !stored.includes(name))) {
    const address = held.get(name);
    if (address && address.length <= LONGEST_STORED) save(ATTACHMENT + name, address, "the file");
  }
}

export function addressOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("The browser cannot read that file."));
    reader.readAsDataURL(file);
  });
}

export const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64.slice(base64.lastIndexOf(",") + 1)), (character) => character.charCodeAt(0));
