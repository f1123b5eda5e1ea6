import type { Jobs, Message, Progress } from "./jobs";
import { asError } from "./refusal";

/** The bundle of `worker.ts`, which the build puts here. A page on disk can start a worker only from a blob. */
declare const WORKER_SOURCE: string;
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

const crash = (cause: string) => new Error(`The solver stopped, perhaps for lack of memory. What it had found is kept. (${cause})`);

/** The engine on a thread of its own. */
export class EngineWorker {
  private readonly worker = new Worker(source);
  /** For which it has been awake in its latest job. */
  seconds = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  run<Job extends keyof Jobs>(job: Job, request: Jobs[Job]["request"], onProgress?: (progress: Progress) => void): Promise<Jobs[Job]["reply"]> {
    return new Promise((resolve, reject) => {
      this.worker.onerror = (event) => reject(crash(event.message));
      this.worker.onmessage = ({ data }: MessageEvent<Message>) => {
        this.seconds = data.seconds;
        if ("progress" in data) onProgress?.(JSON.parse(data.progress) as Progress);
        else if ("reply" in data) resolve(JSON.parse(data.reply) as Jobs[Job]["reply"]);
        else reject("refusal" in data ? asError(data.refusal) : crash(data.crash));
      };
      this.worker.postMessage({ module: this.module, request: { job, ...request } });
    });
  }

  /** A job under way never answers. */
  end(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
  }
}
