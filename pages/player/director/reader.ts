import { worker as address } from "virtual:exitframe/player-files";
import { PATIENCE_MS } from "../../../runtime/web/download.ts";
import type { Jobs } from "./worker.ts";

/** A movie often asks for its next file at once. After this long, the worker's memory is given back. */
const IDLE_MS = 15_000;
/** The worker's script shows no progress as it loads, so it is given longer than a file is. */
const LOADING_MS = 3 * PATIENCE_MS;

/** Has a worker do one job at a time. */
export class Reader {
  private worker: Worker | undefined;
  private hasStarted = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Fetches the worker's code, ahead of its first job. */
  warmUp(): Worker {
    clearTimeout(this.timer);
    const { href, origin } = new URL(address, location.href);
    // A worker must come from the page's own host, but may import from another.
    const relay = (): string =>
      URL.createObjectURL(new Blob([`import ${JSON.stringify(href)};`], { type: "text/javascript" }));
    if (this.worker) return this.worker;
    const worker = new Worker(origin === location.origin ? href : relay(), { type: "module" });
    worker.addEventListener("error", () => this.close());
    worker.addEventListener("message", () => (this.hasStarted = true));
    [this.worker, this.hasStarted] = [worker, false];
    return worker;
  }

  async do<K extends keyof Jobs>(name: K, ...given: Parameters<Jobs[K]>): Promise<Awaited<ReturnType<Jobs[K]>>> {
    const worker = this.warmUp();
    let patience: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Awaited<ReturnType<Jobs[K]>>>((resolve, reject) => {
        const giveUp = (): void => {
          this.close();
          reject(new Error("The script that reads Director files could not be loaded."));
        };
        worker.onmessage = ({ data }): void => {
          if (data === "started") return;
          if ("failure" in data) reject(new Error(data.failure));
          else resolve(data.result);
        };
        worker.onerror = giveUp;
        patience = setTimeout(() => this.hasStarted || giveUp(), LOADING_MS);
        worker.postMessage([name, ...given]);
      });
    } finally {
      clearTimeout(patience);
      this.timer = setTimeout(() => this.close(), IDLE_MS);
    }
  }

  close(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
  }
}
