/** Safari refuses more than 100 changes of address in 30 s. So changes are made at once until they run short. */
const QUICK_CHANGES = 30;
const WINDOW_MS = 30_000;
const SLOW_PAUSE_MS = 500;
/** The state of a history entry whose address the page has written. */
const OWN = "own";

let changes: number[] = [];
let wanted = "";
let timer: number | undefined;

function change(): void {
  timer = undefined;
  changes.push(performance.now());
  history.replaceState(OWN, "", wanted);
}

/** Such an address may lag behind the page, and so is no news to it. */
export const isOwnAddress = (): boolean => history.state === OWN;

/** Puts `hash` in the address bar, with no new entry in the history. */
export function keepInAddress(hash: string): void {
  wanted = hash;
  if (timer !== undefined || (hash === location.hash && isOwnAddress())) return;
  changes = changes.filter((time) => time > performance.now() - WINDOW_MS);
  if (changes.length < QUICK_CHANGES) change();
  else timer = setTimeout(change, SLOW_PAUSE_MS);
}

// A change that still waits was meant for the entry that has been left.
addEventListener("popstate", () => {
  clearTimeout(timer);
  timer = undefined;
});
