/** Safari refuses more than 100 changes of address in 30 s. So changes are made at once until they run short. */
const QUICK_CHANGES = 30;
const WINDOW_MS = 30_000;
const SLOW_PAUSE_MS = 500;

let changes: number[] = [];
let wanted = "";
let timer: number | null = null;

function change(): void {
  timer = null;
  changes.push(performance.now());
  history.replaceState(null, "", wanted);
}

/** Puts `hash` in the address bar, with no new entry in the history. */
export function keepInAddress(hash: string): void {
  wanted = hash;
  if (timer !== null || hash === location.hash) return;
  changes = changes.filter((time) => time > performance.now() - WINDOW_MS);
  if (changes.length < QUICK_CHANGES) change();
  else timer = setTimeout(change, SLOW_PAUSE_MS);
}
