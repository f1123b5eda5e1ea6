/** The work, the way back to earlier ones, and the view that is open. Every panel draws itself from this. */
import { keepInAddress } from "../../address";
import type { Game } from "../../player/game";
import { replay } from "../engine";
import { messageOf } from "../jobs";
import { linkTo } from "./link";
import { Stored } from "./storage";
import type { Work } from "./work";

const UNDO_STEPS = 100;

export type View = "play" | "paint" | "text";

export class Session {
  private readonly storedPlace = new Stored<{ work: Work; view: View }>("work");
  private readonly storedUndo = new Stored<Work[]>("undo");
  private readonly listeners: (() => void)[] = [];
  private earlier = this.storedUndo.load() ?? [];
  work: Work;
  view: View;
  /** The work's checked game, unless the board has a `fault`. */
  game: Game | null = null;
  fault = "";

  constructor(example: Work) {
    ({ work: this.work, view: this.view } = this.storedPlace.load() ?? { work: example, view: "play" });
    this.check();
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** A change that can be undone. */
  change(work: Work, view = this.view): void {
    this.earlier = [...this.earlier, this.work].slice(-UNDO_STEPS);
    this.storedUndo.save(this.earlier);
    this.amend(work, view);
  }

  /** A change that is a part of the last one. */
  amend(work: Work, view = this.view): void {
    this.work = work;
    this.check();
    this.open(view);
  }

  undo(): void {
    const work = this.earlier.pop();
    this.storedUndo.save(this.earlier);
    if (work) this.amend(work);
  }

  goTo(at: number): void {
    this.work = { ...this.work, at };
    this.open(this.view);
  }

  /** A board that cannot be played, or that may have been misread, opens to be painted instead. */
  open(view: View): void {
    this.view = view === "play" && (!this.game || this.work.reading?.doubts.length) ? "paint" : view;
    this.storedPlace.save({ work: this.work, view: this.view });
    keepInAddress(linkTo(this.work));
    for (const listener of this.listeners) listener();
  }

  private check(): void {
    try {
      [this.game, this.fault] = [replay(this.work), ""];
    } catch (error) {
      [this.game, this.fault] = [null, messageOf(error)];
    }
  }
}
