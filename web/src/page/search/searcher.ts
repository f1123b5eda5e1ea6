/** Starts and stops searches, and puts their games on the table. */
import type { Cell } from "../../player/game";
import type { Line } from "../engine";
import type { Found } from "../jobs";
import { complain } from "../notices";
import { type Plan, Plans } from "../state/plans";
import type { Session } from "../state/session";
import { doubtsOf, leadsTo, startsWith } from "../state/work";
import { Search, type Settings } from "./search";

const TICK_MS = 250;
/** A game of a thousand moves is slow to check and to list, so the page then rests this many times as long. */
const REST = 5;

export const wholeGame = (plan: Plan): Cell[] | null => plan.best && [...plan.opening.moves, ...plan.best.moves];

export class Searcher {
  readonly plans = new Plans();
  /** The latest search, which may have ended. */
  search: Search | null = null;
  private ticker: number | undefined;
  private offered: Found | null = null;

  constructor(private readonly module: WebAssembly.Module, private readonly session: Session, private readonly onTick: () => void) {
    session.watch(() => {
      if (this.search && !leadsTo(this.search.plan.opening, session.work)) this.stop();
    });
    addEventListener("pagehide", () => this.plans.save());
  }

  get isRunning(): boolean {
    return this.ticker !== undefined;
  }

  openingOf(turn: number): Line {
    const { rows, rules, moves } = this.session.work;
    return { rows, rules, moves: moves.slice(0, turn) };
  }

  /** Searches for the best way on from `turn`. */
  start(turn: number, settings: Settings): void {
    this.stop();
    const { work, game, fault } = this.session;
    if (!game) throw new Error(fault);
    if (doubtsOf(work).length > 0) throw new Error("Some cells may have been misread. Check the marked ones first.");
    const plan = this.plans.takeUp(this.openingOf(turn));
    if (game.ending !== null) plan.known.push(work.moves.slice(turn));
    const search = (this.search = new Search(this.module, plan, settings));
    this.offered = null;
    this.tickAfter(TICK_MS);
    this.session.change({ ...work, at: turn }, "play");
    search.run(() => this.plans.save()).catch(complain).finally(() => this.stop());
  }

  stop(): void {
    if (!this.isRunning) return;
    clearTimeout(this.ticker);
    this.ticker = undefined;
    this.search?.stop();
    this.plans.save();
    this.tick();
  }

  private tickAfter(pause: number): void {
    this.ticker = setTimeout(() => {
      const began = performance.now();
      this.tick();
      this.tickAfter(Math.max(TICK_MS, REST * (performance.now() - began)));
    }, pause);
  }

  /** A better game replaces the one on the table only until the user begins to follow that one. */
  private tick(): void {
    const { work } = this.session;
    const plan = this.search?.plan;
    const moves = plan && wholeGame(plan);
    if (moves && plan.best !== this.offered) {
      this.offered = plan.best;
      this.plans.save();
      const isWaiting = work.at <= plan.opening.moves.length && leadsTo(plan.opening, work);
      if (isWaiting && !startsWith(work.moves, moves)) this.session.amend({ ...work, moves });
    }
    this.onTick();
  }
}
