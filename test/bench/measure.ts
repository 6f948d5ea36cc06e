import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** One line of the report. `atMost` or `atLeast` is its goal. Less is better, unless it has `atLeast`. */
export interface Figure {
  /** The same in every run, since the figure is recorded under it. */
  name: string;
  detail?: string;
  value: number;
  unit: string;
  /** How much worse than its record it may come out by chance, where the usual share would be too much or too little. */
  noise?: number;
  atMost?: number;
  atLeast?: number;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of each job. They take turns, so that a busy machine slows them all alike. */
export function race(jobs, rounds = 15) {
  const times = jobs.map(() => []);
  for (let round = -2; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

/** Bytes in use after a full collection. */
export function heapUsed() {
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Kilobytes of all the JavaScript under a folder, each file gzipped. */
export function gzippedJavaScript(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1000;
}
