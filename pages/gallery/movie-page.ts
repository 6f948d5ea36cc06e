/** The page that `build` writes: just one movie. */
import { movies } from "virtual:exitframe/site";
import { showMovie } from "./show-movie.ts";

for (const movie of movies) void showMovie(movie);
