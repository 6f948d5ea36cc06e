/** `play.html?movie=NAME`: one movie of the gallery. */
import { movies } from "virtual:exitframe/site";
import { add, showMovie } from "./show-movie.ts";

const wanted = new URLSearchParams(location.search).get("movie");
const movie = movies.find(({ name }) => name === wanted);
const links = add(document.body, "nav");
add(links, "a", { href: "./", textContent: "Gallery" });
if (movie) {
  document.title = movie.title;
  add(links, "a", { href: `study.html?movie=${encodeURIComponent(movie.name)}`, textContent: "Study" });
  void showMovie(movie);
} else {
  void showMovie({ title: "Not found", load: () => Promise.reject(new Error(`There is no movie named "${wanted}".`)) });
}
