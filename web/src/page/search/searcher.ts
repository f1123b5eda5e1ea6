/** Searches on from the moves that have been played, and puts what it finds into the store. */
import type { Cell } from "../../player/game";
import { spell } from "../engine";
import { complain } from "../notices";
import { beats, gamesFrom, isAbout, remembering, type Search, searchFrom, withBestPlan, withSearch } from "../state/findings";
import type { Store } from "../state/store";
import { playedMoves, startsWith, type Work } from "../state/work";
import { type Settings, Team } from "./team";
import { keepAwake } from "./wake-lock";

const TICK_MS = 250;
/** A game of a thousand moves is slow to check and to list, so the page then rests this many times as long. */
const REST = 5;

interface Run {
  team: Team;
  /** As it was at the start. */
  work: Work;
  before: Search;
  /** With the games that the store has yet to hear of. */
  search: Search;
  /** The best game of each worker since the last pooling, by rank. */
  bests: Map<number, Cell[]>;
  hasNews: boolean;
  /** A better game replaces the plan only until the user begins to follow it. */
  setsPlan: boolean;
}

const unsearched = (opening: Cell[]): Search => ({ opening, best: null, isProved: false, cannotClear: false, archive: null, unpooled: [], races: 0, seconds: 0 });

export class Searcher {
  private run: Run | null = null;
  private ticker: number | undefined;

  constructor(private readonly module: WebAssembly.Module, private readonly store: Store, private readonly onTick: () => void) {
    store.watch(() => this.follow(store.work));
    addEventListener("pagehide", () => this.stop());
  }

  get team(): Team | undefined {
    return this.run?.team;
  }

  get setsPlan(): boolean {
    return this.run?.setsPlan ?? false;
  }

  start(settings: Settings): void {
    const { work } = this.store;
    if (this.run || work.rules === null) return;
    const findings = remembering(work, this.store.findings);
    const opening = playedMoves(work);
    const before = searchFrom(findings, opening) ?? unsearched(opening);
    const known = [...before.unpooled, ...gamesFrom(work, findings, opening).map((moves) => moves.slice(opening.length))];
    const start = { line: spell(work.tiles.rows, work.rules, opening), archives: before.archive ? [before.archive] : [], known, races: before.races };
    const team = new Team(this.module, settings, start, {
      onBetter: (rank, moves) => {
        run.bests.set(rank, moves);
        run.hasNews = true;
      },
      onPooled: ({ best, ...pooled }) => {
        run.bests = new Map(best ? [[0, best]] : []);
        run.search = { ...run.search, ...pooled };
        run.hasNews = true;
      },
    });
    const run: Run = (this.run = { team, work, before, search: before, bests: new Map(), hasNews: false, setsPlan: true });
    this.store.learn(findings, withBestPlan(work, findings).moves);
    keepAwake(true);
    this.tickAfter(TICK_MS);
    team.run().catch(complain).finally(() => this.stop());
  }

  stop(): void {
    const { run } = this;
    if (!run) return;
    this.run = null;
    run.team.stop();
    clearTimeout(this.ticker);
    keepAwake(false);
    this.publish(run);
  }

  /** A search is of no use to a user who has left its board, or its opening. */
  private follow(work: Work): void {
    const { run } = this;
    if (!run) return;
    const { opening } = run.search;
    const isOnBoard = isAbout(this.store.findingsFor(run.work), work) && work.doubts.length === 0;
    run.setsPlan &&= isOnBoard && work.played === opening.length && startsWith(work.moves, opening);
    if (!isOnBoard || !startsWith(playedMoves(work), opening)) queueMicrotask(() => this.stop());
  }

  private tickAfter(pause: number): void {
    this.ticker = setTimeout(() => {
      const began = performance.now();
      if (this.run?.hasNews) this.publish(this.run);
      else this.onTick();
      this.tickAfter(Math.max(TICK_MS, REST * (performance.now() - began)));
    }, pause);
  }

  private publish(run: Run): void {
    const { work, team, before } = run;
    const unpooled = [...run.bests.values()];
    const games = unpooled.map((moves) => [...before.opening, ...moves]);
    const best = games.reduce((best, moves) => (beats(work, moves, best) ? moves : best), run.search.best);
    // Until the first pooling, the games of an earlier stopped race are in no archive.
    const kept = run.search.archive === before.archive ? before.unpooled : unpooled;
    run.search = { ...run.search, best, unpooled: kept, races: before.races + team.races, seconds: before.seconds + team.seconds };
    run.hasNews = false;
    const current = this.store.work;
    const known = this.store.findingsFor(work);
    // The game that `best` replaces may be the best one that follows the user's moves.
    const findings = withSearch(!run.setsPlan && isAbout(known, current) ? remembering(current, known) : known, run.search);
    this.store.learn(findings, run.setsPlan ? withBestPlan(current, findings).moves : current.moves);
  }
}
