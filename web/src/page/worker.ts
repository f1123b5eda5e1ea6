/** A Web Worker's script. It does one job at a time, and hears nothing until that is done. */
import * as engine from "engine";
import { type Message, messageOf, type Request } from "./jobs";

const REPORT_GAP_MS = 100;

const send = (message: Message) => postMessage(message);
let nextReport = 0;
const watcher = {
  isDue: () => performance.now() >= nextReport,
  report(progress: string) {
    nextReport = performance.now() + REPORT_GAP_MS;
    send({ progress });
  },
};

function run(request: Request): string {
  switch (request.job) {
    case "pool":
      return engine.pool(request.line, request.saved, JSON.stringify(request.known));
    case "race":
      return engine.race(request.saved, request.seed, request.rank, JSON.stringify(request.budget), watcher);
    case "read": {
      const { width, height, data } = request.pixels;
      return engine.readPixels(width, height, new Uint8Array(data.buffer), JSON.stringify(request.hints));
    }
  }
}

onmessage = ({ data: { module, request } }: MessageEvent<{ module: WebAssembly.Module; request: Request }>) => {
  try {
    engine.initSync({ module });
    send({ reply: run(request) });
  } catch (error) {
    send({ error: messageOf(error) });
  }
};
