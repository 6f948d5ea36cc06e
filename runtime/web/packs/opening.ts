/**
 * What a page shows while a large movie arrives. A script can read any picture at any moment, so the movie itself starts
 * only when all are there. Until then its first frame comes from a rehearsal, which nothing outside can hear of.
 */
import type { Raster } from "../../movie/raster.ts";
import type { MovieSource } from "../../movie/source.ts";
import { Player } from "../../player/player.ts";
import { loadFonts } from "../load-fonts.ts";
import { movieFrom } from "../load-movie.ts";
import type { Pack } from "./pack.ts";
import type { PackedFiles } from "./packed-files.ts";

/** Rehearses with the pictures that are there, fetches those that were missed, and rehearses again. */
export async function firstFrame(source: MovieSource, files: PackedFiles): Promise<Raster | undefined> {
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
