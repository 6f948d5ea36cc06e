/** The page that `build` writes: just one movie. */
import { movies } from "virtual:exitframe/site";
import { pageAddress } from "../../runtime/web/saves/names.ts";
import { showMovie } from "./show-movie.ts";

// `play` serves every movie at one address, and so says which this is.
const { place = pageAddress() } = document.documentElement.dataset;
for (const movie of movies) void showMovie(movie, place);
