/** Workers that race apart on one position, and pool their games between races. */
import type { Cell } from "../../player/game";
import { EngineWorker } from "../engine-worker";
import type { Budget, Jobs, Progress } from "../jobs";

/** For the searches of all workers. Their own code, stacks and archives must fit in the rest of 400 MB. */
const MEGABYTES = 256;
/** "Until stopped" is a year, as in the library. */
const MOST_SECONDS = 365 * 86_400;

export interface Settings {
  workers: number;
  seed: bigint;
  budget: Budget;
}

/** The position as the engine takes it, and what is known of it. */
export type Start = Jobs["pool"]["request"] & { races: number };

export interface Listener {
  /** Hears of each worker's better games. */
  onBetter: (rank: number, moves: Cell[]) => void;
  onPooled: (pooled: Jobs["pool"]["reply"]) => void;
}

export class Team {
  private readonly workers: [EngineWorker, ...EngineWorker[]];
  /** By the workers' clocks, which stand still while the tab is paused. */
  seconds = 0;
  playouts = 0;
  races = 0;

  constructor(module: WebAssembly.Module, readonly settings: Settings, private readonly start: Start, private readonly listener: Listener) {
    this.workers = [new EngineWorker(module), ...Array.from({ length: settings.workers - 1 }, () => new EngineWorker(module))];
  }

  /** Never settles once it has been stopped. */
  async run(): Promise<void> {
    let pooled = await this.pool(this.workers[0], this.start.archives, this.start.known);
    while (!pooled.isProved) {
      const { worker, ended } = await this.race(pooled.archive);
      pooled = await this.pool(worker, ended.map(({ archive }) => archive), []);
      if (ended.some(({ isLast }) => isLast)) return;
    }
  }

  /** Workers share no memory and so cannot be asked to stop. They have reported their best games already. */
  stop(): void {
    for (const worker of this.workers) worker.end();
  }

  /** The solver decides how much of the budget the race takes. */
  private async race(archive: string): Promise<{ worker: EngineWorker; ended: Jobs["race"]["reply"][] }> {
    const { budget } = this.settings;
    const before = this.seconds;
    const left = "seconds" in budget ? { seconds: Math.max(0, Math.min(budget.seconds, MOST_SECONDS) - before) } : budget;
    const seed = BigInt.asUintN(64, this.settings.seed + BigInt(this.start.races + this.races++));
    const megabytes = Math.floor(MEGABYTES / this.workers.length);
    const races = this.workers.map(async (worker, rank) => {
      let counted = 0;
      const onProgress = ({ better, playouts }: Progress) => {
        this.playouts += playouts - counted;
        counted = playouts;
        this.seconds = Math.max(this.seconds, before + worker.seconds);
        if (better) this.listener.onBetter(rank, better);
      };
      return { worker, ...(await worker.run("race", { archive, seed, rank, left, megabytes }, onProgress)) };
    });
    // A proof ends the search, so the other workers are not waited for.
    const first = await Promise.race(races);
    return { worker: first.worker, ended: first.isProved ? [first] : await Promise.all(races) };
  }

  private async pool(worker: EngineWorker, archives: string[], known: Cell[][]): Promise<Jobs["pool"]["reply"]> {
    const pooled = await worker.run("pool", { line: this.start.line, archives, known });
    this.seconds += worker.seconds;
    this.listener.onPooled(pooled);
    return pooled;
  }
}
