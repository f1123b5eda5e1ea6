/** A Web Worker's script. It does one job at a time, and hears nothing until that is done. */
import * as engine from "engine";
import type { Message, Request } from "./jobs";

const REPORT_GAP_MS = 100;
/** A search reads the clock every few milliseconds, so a longer gap means that the browser had paused it. */
const LONGEST_GAP_MS = 200;

/** Makes the clock, which the engine reads too, stand still while the worker is paused. */
function stopClockInPauses(): void {
  const realNow = performance.now.bind(performance);
  let [last, paused] = [realNow(), 0];
  performance.now = () => {
    const now = realNow();
    paused += Math.max(0, now - last - LONGEST_GAP_MS);
    last = now;
    return now - paused;
  };
}

let began = 0;
let nextReport = 0;
const awake = () => (performance.now() - began) / 1000;
const send = (message: Message) => postMessage(message);
const watcher = {
  isDue: () => performance.now() >= nextReport,
  report(progress: string) {
    nextReport = performance.now() + REPORT_GAP_MS;
    send({ progress, seconds: awake() });
  },
};

function run(request: Request): string {
  switch (request.job) {
    case "pool":
      return engine.pool(request.line, request.archives, JSON.stringify(request.known));
    case "race":
      return engine.race(request.archive, request.seed, request.rank, JSON.stringify(request.left), request.megabytes, watcher);
    case "read": {
      const { width, height, data } = request.pixels;
      return engine.readPixels(width, height, new Uint8Array(data.buffer), JSON.stringify(request.hints));
    }
  }
}

stopClockInPauses();
onmessage = ({ data: { module, request } }: MessageEvent<{ module: WebAssembly.Module; request: Request }>) => {
  began = performance.now();
  try {
    engine.initSync({ module });
    send({ reply: run(request), seconds: awake() });
  } catch (thrown) {
    send(typeof thrown === "string" ? { refusal: thrown, seconds: awake() } : { crash: String(thrown), seconds: awake() });
  }
};
