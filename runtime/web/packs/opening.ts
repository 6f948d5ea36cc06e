/**
 * What a page shows while a large movie arrives. A script can read any picture at any moment, so the movie itself starts
 * only when all are there. Until then its first frame comes from a rehearsal, which nothing outside can hear of.
 */
import type { Raster } from "../../movie/raster.ts";
import type { MovieSource } from "../../movie/source.ts";
import { Player } from "../../player/player.ts";
import { loadFonts } from "../load-fonts.ts";
import { movieFrom } from "../load-movie.ts";
import { element } from "../platform.ts";
import type { Pack } from "./pack.ts";
import type { PackedFiles } from "./packed-files.ts";

/** A wait that is shorter than this shows no bar. */
const QUIET_MS = 300;
const PROGRESS_MS = 100;

export async function showOpening(container: Element, source: MovieSource, files: PackedFiles): Promise<void> {
  const { width, height } = source.data.stage;
  const canvas = element("canvas", "display:block;width:100%;height:100%;object-fit:contain", {
    "aria-hidden": "true",
  });
  const bar = element("progress", "position:absolute;inset:auto 25% 8%;width:50%;accent-color:#ffc857;opacity:0", {
    "aria-label": "Loading",
  });
  const box = element("div", `position:relative;width:100%;max-height:100%;aspect-ratio:${width}/${height}`);
  box.append(Object.assign(canvas, { width, height }), bar);
  container.append(box);
  bar.animate({ opacity: 1 }, { delay: QUIET_MS, fill: "forwards" });
  const sum = (part: "size" | "received"): number => files.packs.reduce((bytes, pack) => bytes + pack[part], 0);
  const timer = setInterval(() => Object.assign(bar, { max: sum("size"), value: sum("received") }), PROGRESS_MS);
  try {
    const frame = await firstFrame(source, files);
    if (frame) canvas.getContext("2d")?.putImageData(new ImageData(frame.data as ImageDataArray, width, height), 0, 0);
    await files.arrival();
  } finally {
    clearInterval(timer);
    box.remove();
  }
}

/** Rehearses with the pictures that are there, fetches those that were missed, and rehearses again. */
async function firstFrame(source: MovieSource, files: PackedFiles): Promise<Raster | undefined> {
  await Promise.all([loadFonts(source), files.packs[0]?.arrival()]);
  for (;;) {
    const missed = new Set<Pack>();
    const frame = rehearse(source, await files.loadArrived(source.data, (pack) => missed.add(pack)));
    if (missed.size === 0) return frame;
    await Promise.all([...missed].map((pack) => pack.arrival()));
  }
}

function rehearse(source: MovieSource, pictures: Map<string, Raster>): Raster | undefined {
  const movie = { ...movieFrom(source), pictures };
  const { width, height } = movie.data.stage;
  try {
    const player = new Player(movie, { record: false, onScriptError: () => {} });
    player.advance(0);
    return movie.paint?.(player, player.displayList(), width, height, player.stageColor);
  } catch {
    // If the fault is the movie's own, its real run will report it.
    return undefined;
  }
}
