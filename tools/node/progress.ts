/** The one progress bar. Long work reports to it from wherever it is, and a command decides whether it is shown. */
import { createRequire } from "node:module";
import type * as CliProgress from "cli-progress";

/** Work that is done sooner shows no bar. */
const QUIET_MS = 500;

type Stream = NodeJS.WritableStream & { readonly isTTY?: boolean };

class Display {
  #bar: CliProgress.SingleBar | undefined;
  #shownFrom = Date.now() + QUIET_MS;
  #latest: readonly [step: string, done: number, total: number] | undefined;
  /** For work that waits a long time between reports. */
  readonly #timer = setInterval(() => this.#draw(), QUIET_MS).unref();

  constructor(private readonly stream: Stream) {}

  show(step: string, done: number, total: number): void {
    this.#latest = [step, done, total];
    this.#draw();
  }

  hide(): void {
    this.#bar?.stop();
    [this.#bar, this.#latest, this.#shownFrom] = [undefined, undefined, Date.now() + QUIET_MS];
  }

  close(): void {
    clearInterval(this.#timer);
    this.hide();
  }

  #draw(): void {
    if (!this.#latest || Date.now() < this.#shownFrom) return;
    const [step, done, total] = this.#latest;
    if (this.#bar) {
      this.#bar.setTotal(total);
      this.#bar.update(done, { step });
      return;
    }
    // Most commands are over before they need the library.
    const { Presets, SingleBar } = createRequire(import.meta.url)("cli-progress") as typeof CliProgress;
    // With lines left to wrap, an interrupted command has nothing to put right in the terminal.
    const options = { format: "{bar} {step}", clearOnComplete: true, linewrap: true, stream: this.stream };
    this.#bar = new SingleBar(options, Presets.shades_classic);
    this.#bar.start(total, done, { step });
  }
}

let display: Display | undefined;

/** Does some work, with a bar on the terminal while it lasts. A file or a pipe is sent nothing. */
export async function withProgress<T>(work: () => T | Promise<T>, stream: Stream = process.stderr): Promise<T> {
  if (display || !stream.isTTY) return work();
  display = new Display(stream);
  try {
    return await work();
  } finally {
    display.close();
    display = undefined;
  }
}

/** Says how far a step has come. Outside `withProgress`, it does nothing. */
export function showProgress(step: string, done = 0, total = 1): void {
  display?.show(step, done, total);
}

/** Makes way for a line of output. The bar comes back once the work has printed nothing for a while. */
export function hideProgress(): void {
  display?.hide();
}
