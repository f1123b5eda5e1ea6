/** The one value that the page shows, and the only ways to replace it. Every panel draws itself from this. */
import { faultOf, isFinished } from "./checked";
import { type Findings, isAbout, noFindings, remembering, withBestPlan } from "./findings";
import type { View, Work } from "./work";

const UNDO_STEPS = 500;
/** Beside those that Undo or Redo can lead to. */
const BOARDS_KEPT = 10;

export interface State {
  past: Work[];
  work: Work;
  /** The next first. */
  future: Work[];
  /** For each board and game, the latest first. */
  findings: Findings[];
}

/** A board is played only when it is sound, has been checked, and has its game. */
function inFitView(work: Work): Work {
  if (work.view !== "play" && (work.view !== "place" || work.placing)) return work;
  const view = faultOf(work) || work.doubts.length > 0 ? "paint" : work.rules === null ? "game" : "play";
  return view === work.view ? work : { ...work, view };
}

export class Store {
  private readonly listeners: (() => void)[] = [];
  private current: State;

  constructor(state: State) {
    this.current = { ...state, work: inFitView(state.work) };
  }

  get state(): State {
    return this.current;
  }

  get work(): Work {
    return this.current.work;
  }

  /** Those of the board and the game on the table. */
  get findings(): Findings {
    return this.findingsFor(this.work);
  }

  findingsFor(work: Work): Findings {
    return this.current.findings.find((findings) => isAbout(findings, work)) ?? noFindings(work);
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** One step for Undo. If it `continues` a like action, as typing or dragging does, the two are one step. */
  act(work: Work, continues = false): void {
    if (work === this.work) return;
    const { past, future } = this.current;
    const joins = continues && work.action === this.work.action && future.length === 0;
    this.moveTo(joins ? past : [...past, this.work].slice(-UNDO_STEPS), work, []);
  }

  undo(): void {
    const { past, work, future } = this.current;
    const earlier = past.at(-1);
    if (earlier) this.moveTo(past.slice(0, -1), earlier, [work, ...future]);
  }

  redo(): void {
    const { past, work, future: [later, ...future] } = this.current;
    if (later) this.moveTo([...past, work], later, future);
  }

  /** Looking elsewhere is no step for Undo. */
  open(view: View): void {
    this.set({ ...this.current, work: inFitView({ ...this.work, view }) });
  }

  /** Takes what a search has found, and the plan that it has led to. Neither is a step for Undo. */
  learn(findings: Findings, moves = this.work.moves): void {
    const { past, work, future } = this.current;
    // Undo and Redo over the steps that led here stay on the new plan.
    const follows = (each: Work) => moves !== work.moves && each.moves === work.moves && each.played <= work.played && isAbout(findings, each);
    const replanned = (each: Work) => (follows(each) ? { ...each, moves } : each);
    this.set({ past: past.map(replanned), work: replanned(work), future: future.map(replanned), findings: this.including(findings) });
  }

  private moveTo(past: Work[], work: Work, future: Work[]): void {
    // The work that is left may hold the only copy of a good game, and so may the one that comes.
    for (const each of [this.work, work]) {
      const before = this.findingsFor(each);
      const after = remembering(each, before);
      if (after !== before) this.current = { ...this.current, findings: this.including(after) };
    }
    const planned = isFinished(work) ? work : withBestPlan(work, this.findingsFor(work));
    this.set({ past, work: inFitView(planned), future, findings: this.current.findings });
  }

  private including(latest: Findings): Findings[] {
    const { past, work, future, findings } = this.current;
    const others = findings.filter((other) => other.rules !== latest.rules || other.rows.join() !== latest.rows.join());
    const isReachable = (other: Findings) => [...past, work, ...future].some((each) => isAbout(other, each));
    return [latest, ...others.filter((other, index) => index < BOARDS_KEPT || isReachable(other))];
  }

  private set(state: State): void {
    this.current = state;
    for (const listener of this.listeners) listener();
  }
}
