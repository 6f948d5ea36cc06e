/** The least that a page needs to play its movie. */
import { movies } from "virtual:exitframe/site";
import { loadMovie, mount } from "exitframe/web";

mount(document.body, await loadMovie(await movies[0].load()));
