import { Presets, SingleBar } from "cli-progress";
import type { ProgressListener } from "../../compiler/resolve/program.ts";

/** Work that is done sooner shows no bar. */
const QUIET_MS = 500;

/** Does some work, with a bar on the terminal while it lasts. A file or a pipe is sent nothing. */
export async function withProgress<T>(
  work: (onProgress: ProgressListener) => Promise<T>,
  stream: NodeJS.WritableStream = process.stderr,
): Promise<T> {
  // With lines left to wrap, an interrupted command has nothing to put right in the terminal.
  const options = { format: "{bar} {step}", clearOnComplete: true, linewrap: true, stream };
  const bar = new SingleBar(options, Presets.shades_classic);
  const shownFrom = Date.now() + QUIET_MS;
  let isShown = false;
  try {
    return await work((step, done, total) => {
      if (isShown) {
        bar.setTotal(total);
        bar.update(done, { step });
      } else if (Date.now() >= shownFrom) {
        isShown = true;
        bar.start(total, done, { step });
      }
    });
  } finally {
    bar.stop();
  }
}
