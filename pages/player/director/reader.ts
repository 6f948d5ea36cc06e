import { worker as address } from "virtual:exitframe/player-files";
import type { Jobs } from "./worker.ts";

/** A movie often asks for its next file at once. After this long, the worker's memory is given back. */
const IDLE_MS = 15_000;

/** Has a worker do one job at a time. */
export class Reader {
  private worker: Worker | undefined;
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
    this.worker = worker;
    return worker;
  }

  async do<K extends keyof Jobs>(name: K, ...given: Parameters<Jobs[K]>): Promise<Awaited<ReturnType<Jobs[K]>>> {
    const worker = this.warmUp();
    try {
      return await new Promise<Awaited<ReturnType<Jobs[K]>>>((resolve, reject) => {
        worker.onmessage = ({ data }): void =>
          "failure" in data ? reject(new Error(data.failure)) : resolve(data.result);
        worker.onerror = (): void => reject(new Error("The script that reads Director files could not be loaded."));
        worker.postMessage([name, ...given]);
      });
    } finally {
      this.timer = setTimeout(() => this.close(), IDLE_MS);
    }
  }

  close(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
  }
}
