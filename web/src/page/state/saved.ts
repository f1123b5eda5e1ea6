/** The state in the tab's storage. */
import { keepAttachments } from "./attachments";
import type { Findings } from "./findings";
import { load, save } from "./storage";
import type { State, Store } from "./store";
import { attachmentsOf, type Work } from "./work";

/** Archives are large, so only this many of whole boards are stored, and as many of later positions. */
const ARCHIVES_STORED = 2;

/** Works share most of their fields, so each names its values by their places in `values`. */
export interface SavedHistory {
  values: unknown[];
  works: Record<string, number>[];
  current: number;
}

export function pack(works: Work[], current: number): SavedHistory {
  const places = new Map<unknown, number>();
  const placeOf = (value: unknown) => places.get(value) ?? places.set(value, places.size).size - 1;
  const packed = works.map((work) => Object.fromEntries(Object.entries(work).map(([field, value]) => [field, placeOf(value)])));
  return { values: [...places.keys()], works: packed, current };
}

function withLatestArchives(all: Findings[]): Findings[] {
  const searches = all.flatMap((findings) => findings.searches);
  const latest = (isWhole: boolean) => searches.filter(({ opening }) => (opening.length === 0) === isWhole).slice(0, ARCHIVES_STORED);
  const kept = new Set([...latest(true), ...latest(false)]);
  return all.map((findings) => ({ ...findings, searches: findings.searches.map((search) => (kept.has(search) ? search : { ...search, archive: null, unpooled: [] })) }));
}

export function loadState(): State | null {
  const history = load("v2.history") as SavedHistory | null;
  if (!history) return null;
  const { values, current } = history;
  const works = history.works.map((work) => Object.fromEntries(Object.entries(work).map(([field, place]) => [field, values[place]])) as unknown as Work);
  const work = works[current];
  return work ? { past: works.slice(0, current), work, future: works.slice(current + 1), findings: (load("v2.findings") ?? []) as Findings[] } : null;
}

/** Stores every change at once, since a phone may discard a tab without warning. */
export function keepState(store: Store): void {
  let saved: State | undefined;
  store.watch(() => {
    const { past, work, future, findings } = store.state;
    if (work !== saved?.work) {
      const works = [...past, work, ...future];
      save("v2.history", pack(works, past.length), "the steps for Undo");
      keepAttachments(attachmentsOf(work), new Set(works.flatMap(attachmentsOf)));
    }
    if (findings !== saved?.findings) save("v2.findings", withLatestArchives(findings), "the best games");
    saved = store.state;
  });
}
