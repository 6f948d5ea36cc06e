/** `play.html?movie=NAME`: one movie of the gallery. */
import { movies, type SiteMovie } from "virtual:exitframe/site";
import { controlsOf, isRuleGame, pagesOf } from "./catalogue.ts";
import { setSound, shareSound } from "./shared-sound.ts";
import { add, showMovie } from "./show-movie.ts";

const wanted = new URLSearchParams(location.search).get("movie");
const movie = movies.find(({ name }) => name === wanted);
const footer = add(document.body, "footer");
const about = movie && [movie.description, controlsOf(movie)].filter(Boolean).join(" ");
if (about) add(footer, "p", { textContent: about });
const links = add(footer, "nav");
for (const [textContent, href] of Object.entries({ Gallery: "./", ...(movie && pagesOf(movie)) })) {
  if (textContent !== "Play") add(links, "a", { href, textContent });
}

async function play(chosen: SiteMovie): Promise<void> {
  document.body.classList.toggle("framed", !isRuleGame(chosen));
  const stage = await showMovie(chosen);
  if (!stage) return;
  // A rule game's screen has no room for a switch of its own.
  const button = isRuleGame(chosen) ? add(links, "button", { type: "button" }) : undefined;
  shareSound(stage, (isOn) => {
    if (!button) return;
    button.textContent = isOn ? "Mute" : "Unmute";
    button.onclick = (): void => {
      setSound(stage, !isOn);
      stage.focus();
    };
  });
}

document.title = movie?.title ?? "Not found";
if (movie) {
  void play(movie);
} else {
  const main = document.body.insertBefore(document.createElement("main"), footer);
  add(main, "h1", { textContent: document.title });
  add(main, "p", { role: "alert", textContent: `There is no movie named "${wanted}".` });
}
