import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isAddress, openMovie } from "../node/open-movie.ts";
import { makeScratch } from "../node/scratch.ts";

/** A site is built from files, so a rule game's link is put in one for as long as the command runs. */
export async function onDisk(movie: string): Promise<string> {
  if (!isAddress(movie)) return movie;
  // A damaged link is then blamed on the link, not on this file.
  await openMovie(movie);
  const folder = makeScratch("link");
  writeFileSync(join(folder, "link"), movie);
  return join(folder, "link");
}
