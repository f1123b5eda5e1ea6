/** A search under way: workers race apart, and pool their games between races. It writes what it finds into its plan. */
import { spell } from "../engine";
import { EngineWorker } from "../engine-worker";
import type { Budget, Found, Jobs, Progress } from "../jobs";
import type { Plan } from "../state/plans";

// The library's own schedule, in seconds, so that each call to it is one race.
const ONE_RACE = 30;
const FIRST_RACE = 2;
const LONGEST_RACE = 300;
const STRETCH = 1.5;

export interface Settings {
  workers: number;
  seed: bigint;
  budget: Budget;
}

function nextRace(left: number, spent: number): number {
  const usual = Math.min(Math.max(spent, FIRST_RACE), LONGEST_RACE);
  return left <= Math.max(ONE_RACE, STRETCH * usual) ? left : usual;
}

export class Search {
  private readonly workers: [EngineWorker, ...EngineWorker[]];
  private readonly began = performance.now();
  private readonly secondsBefore: number;
  playouts = 0;

  constructor(module: WebAssembly.Module, readonly plan: Plan, readonly settings: Settings) {
    this.workers = [new EngineWorker(module), ...Array.from({ length: settings.workers - 1 }, () => new EngineWorker(module))];
    this.secondsBefore = plan.seconds;
  }

  get seconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  /** Never settles once it has been stopped. `onPooled` hears of each new archive. */
  async run(onPooled: () => void): Promise<void> {
    const { plan, settings: { budget } } = this;
    await this.pool(this.workers[0], plan.saved === null ? [] : [plan.saved]);
    let left = "seconds" in budget ? budget.seconds : 0;
    do {
      const seconds = nextRace(left, plan.seconds);
      await this.race("seconds" in budget ? { seconds } : budget);
      onPooled();
      left -= seconds;
    } while (left > 0 && !plan.proved);
  }

  /** Workers share no memory and so cannot be asked to stop. Their best games are in the plan already. */
  stop(): void {
    for (const worker of this.workers) worker.end();
    this.noteTime();
  }

  private async race(budget: Budget): Promise<void> {
    const { plan } = this;
    const seed = BigInt.asUintN(64, this.settings.seed + BigInt(plan.races++));
    const bests = new Map<number, Found>();
    const races = this.workers.map(async (worker, rank) => {
      let counted = 0;
      const onProgress = ({ better, playouts }: Progress) => {
        this.playouts += playouts - counted;
        counted = playouts;
        this.noteTime();
        if (!better) return;
        plan.known = [...bests.set(rank, better).values()].map(({ moves }) => moves);
        if (!plan.best || better.score > plan.best.score) plan.best = better;
      };
      return { worker, ...(await worker.run("race", { saved: plan.saved ?? "", seed, rank, budget }, onProgress)) };
    });
    // A proof ends the search, so the other workers are not waited for.
    const first = await Promise.race(races);
    const ended: Jobs["race"]["reply"][] = first.proved ? [first] : await Promise.all(races);
    await this.pool(first.worker, ended.map(({ saved }) => saved));
  }

  private async pool(worker: EngineWorker, saved: string[]): Promise<void> {
    const { plan } = this;
    Object.assign(plan, await worker.run("pool", { line: spell(plan.opening), saved, known: plan.known }), { known: [] });
  }

  private noteTime(): void {
    this.plan.seconds = this.secondsBefore + this.seconds;
  }
}
