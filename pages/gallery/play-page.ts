/** `play.html?movie=NAME`: one movie of the gallery. */
import { movies } from "virtual:exitframe/site";
import { isRuleGame, pagesOf, RULE_GAME_CONTROLS } from "./catalogue.ts";
import { add, showMovie } from "./show-movie.ts";

const wanted = new URLSearchParams(location.search).get("movie");
const movie = movies.find(({ name }) => name === wanted);
const footer = add(document.body, "footer");
const about = movie && [movie.description, isRuleGame(movie) && RULE_GAME_CONTROLS].filter(Boolean).join(" ");
if (about) add(footer, "p", { textContent: about });
const links = add(footer, "nav");
for (const [textContent, href] of Object.entries({ Gallery: "./", ...(movie && pagesOf(movie)) })) {
  if (textContent !== "Play") add(links, "a", { href, textContent });
}
const missing = { title: "Not found", load: () => Promise.reject(new Error(`There is no movie named "${wanted}".`)) };
document.title = (movie ?? missing).title;
void showMovie(movie ?? missing);
