/** Keeps the screen on, where the browser can. A phone that locks its screen pauses the search. */
let isWanted = false;
let held: WakeLockSentinel | undefined;

async function update(): Promise<void> {
  // eslint-disable-next-line browsers/script -- It is asked for only where it exists.
  const lock = isWanted && !document.hidden && "wakeLock" in navigator ? await navigator.wakeLock.request("screen") : undefined;
  const outdated = [held, isWanted ? undefined : lock];
  held = isWanted ? lock : undefined;
  // eslint-disable-next-line browsers/script -- As above.
  for (const each of outdated) await each?.release();
}

export function keepAwake(wanted: boolean): void {
  isWanted = wanted;
  // A browser refuses when its battery is low, and the search then runs as it would without.
  update().catch(() => undefined);
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(isWanted));
