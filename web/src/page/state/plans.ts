/** The searches that have been made, so that more time goes on from where they ended. */
import type { Cell } from "../../player/game";
import type { Line } from "../engine";
import type { Found } from "../jobs";
import { Stored } from "./storage";
import { leadsTo } from "./work";

/** This many searches of whole boards are kept, and as many that began later in a game. */
const KEPT = 2;

/** A search of the position after `opening`. Its games and scores start there. */
export interface Plan {
  opening: Line;
  /** The saved solver, with the archive as it was after the last whole race. */
  saved: string | null;
  /** The best game of each worker in a race that did not end. */
  known: Cell[][];
  best: Found | null;
  proved: boolean;
  races: number;
  seconds: number;
}

export class Plans {
  private readonly stored = new Stored<Plan[]>("searches");
  /** The latest first. */
  private plans = this.stored.load() ?? [];

  from(opening: Line): Plan | undefined {
    return this.plans.find((plan) => leadsTo(plan.opening, opening) && leadsTo(opening, plan.opening));
  }

  /** The latest search that has a bearing on `line`. */
  latestFor(line: Line): Plan | undefined {
    return this.plans.find((plan) => leadsTo(plan.opening, line));
  }

  takeUp(opening: Line): Plan {
    const plan = this.from(opening) ?? { opening, saved: null, known: [], best: null, proved: false, races: 0, seconds: 0 };
    const all = [...new Set([plan, ...this.plans])];
    const isWhole = (other: Plan) => other.opening.moves.length === 0;
    this.plans = all.filter((other) => all.filter((like) => isWhole(like) === isWhole(other)).indexOf(other) < KEPT);
    return plan;
  }

  save(): void {
    this.stored.save(this.plans);
  }
}
