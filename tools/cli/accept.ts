import { displayPath } from "../node/input-error.ts";
import { readMovieFolder } from "../node/movie-folder.ts";
import { acceptMovie } from "../project/baseline.ts";

export async function accept(folder: string): Promise<void> {
  const copy = await acceptMovie(await readMovieFolder(folder));
  console.log(`Copied the movie to ${displayPath(copy)}. Its replay test now expects it to play as it does today.`);
}
