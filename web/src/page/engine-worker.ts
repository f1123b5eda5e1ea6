import type { Jobs, Message, Progress } from "./jobs";

/** The bundle of `worker.ts`, which the build puts here. A page on disk can start a worker only from a blob. */
declare const WORKER_SOURCE: string;
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The engine on a thread of its own. */
export class EngineWorker {
  private readonly worker = new Worker(source);

  constructor(private readonly module: WebAssembly.Module) {}

  run<Job extends keyof Jobs>(job: Job, request: Jobs[Job]["request"], onProgress?: (progress: Progress) => void): Promise<Jobs[Job]["reply"]> {
    return new Promise((resolve, reject) => {
      this.worker.onerror = (event) => reject(new Error(`a worker failed: ${event.message}`));
      this.worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ("progress" in data) onProgress?.(JSON.parse(data.progress) as Progress);
        else if ("reply" in data) resolve(JSON.parse(data.reply) as Jobs[Job]["reply"]);
        else reject(new Error(data.error));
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
