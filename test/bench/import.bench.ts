/**
 * Imports a made-up movie of a thousand bitmaps, or the one named by DIRECTOR_FILE.
 * With DIRECTOR_INPUT, an input file, it also plays that movie headless until the last input.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player, parseRecording } from "exitframe";
import { loadMovie } from "exitframe/node";
import { DirectorFile } from "projectorrays/node";
import { importFile } from "../../importer/disk.ts";
import { writeFolder } from "../../tools/node/write-folder.ts";
import { bitmap, directorFile, script } from "../importer/director-file.ts";
import { median, race } from "./measure.ts";

const ROUNDS = 3;

function madeUpMovie(path) {
  const stripes = (seed) => Array.from({ length: 64 * 4 }, (_, run) => [0xf1, (seed + run * 7) & 255]).flat();
  const members = Array.from({ length: 1000 }, (_, index) => bitmap(`tile ${index}`, [64, 64], 8, 64, stripes(index)));
  writeFileSync(path, directorFile({ members: [...members, script("main", "on startMovie\rend")], packed: true }));
  return path;
}

async function timed(job) {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

export const readsDirectorFile = true;

export default async function* () {
  const { DIRECTOR_FILE, DIRECTOR_INPUT } = process.env;
  const scratch = mkdtempSync(join(tmpdir(), "exitframe-bench-"));
  const path = DIRECTOR_FILE ?? madeUpMovie(join(scratch, "made-up.dcr"));
  const [ours, library, peaks] = [[], [], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await timed(async () => writeFolder((await importFile(path)).files, join(scratch, `${round}`))));
      peaks.push(process.resourceUsage().maxRSS / 1000);
      // The made-up movie has no bytecode, so the library would have next to nothing to do.
      if (!DIRECTOR_FILE) continue;
      library.push(
        await timed(async () => {
          const file = await DirectorFile.read(readFileSync(path));
          file.dumpScripts();
          file.destroy();
        }),
      );
    }
    yield { name: "Importing, and writing the folder", value: median(ours), unit: "ms" };
    const name = "Importing, to projectorrays alone reading and decompiling";
    if (DIRECTOR_FILE) yield { name, value: median(ours) / median(library), unit: "times", atMost: 10 };
    yield { name: "The process's peak memory, in the first import", value: peaks[0], unit: "MB", atMost: 500 };
    if (!DIRECTOR_INPUT) return;
    const movie = await loadMovie(join(scratch, "0"));
    const recording = parseRecording(readFileSync(DIRECTOR_INPUT, "utf8"));
    const { t: length } = recording.inputs.at(-1);
    const [ms] = race([() => new Player(movie, recording).advance(length)], ROUNDS);
    yield { name: "Playing the input headless, to real time", value: length / ms, unit: "times faster", atLeast: 20 };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
