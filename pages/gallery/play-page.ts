/** `play.html?movie=NAME` is a movie of the gallery, and `play.html?shelf=ID` one that was dropped on it. */
import { movies, type SiteMovie } from "virtual:exitframe/site";
import { shelved } from "../parts/shelf.ts";
import { make } from "../player/dom.ts";
import { PlayerElement, TAG } from "../player/element.ts";
import { openBuilt } from "../player/opening.ts";
import { controlsOf, isRuleGame, pagesOf, pagesOfShelved } from "./catalogue.ts";
import { setSound, shareSound } from "./shared-sound.ts";
import "./play-page.css";

customElements.define(TAG, PlayerElement);
const player = new PlayerElement();
player.setAttribute("controls", "inside");
player.setAttribute("keys", "page");
const [main, footer] = [make("main"), make("footer")];
const links = make("nav", {}, make("a", { href: "./" }, "Gallery"));
document.body.append(main, footer);
footer.append(links);

function showTitle(title: string): void {
  document.title = title;
  main.prepend(make("h1", {}, title));
}

function addLinks({ Play: _, ...pages }: Readonly<Record<string, string>>): void {
  for (const [text, href] of Object.entries(pages)) links.append(make("a", { href }, text));
}

function playFromGallery(movie: SiteMovie): void {
  showTitle(movie.title);
  footer.prepend(make("p", {}, [movie.description, controlsOf(movie)].filter(Boolean).join(" ")));
  addLinks(pagesOf(movie));
  document.body.classList.toggle("framed", !isRuleGame(movie));
  // The player's Mute and the game's own switch are one.
  player.addEventListener("volumechange", () => player.stage && setSound(player.stage, !player.muted));
  main.appendChild(player).open(async (screen) => ({
    movie: await openBuilt(await movie.load(), screen),
    keys: movie.keys,
    onMount(stage) {
      const stop = shareSound(stage, (isOn) => Object.assign(player, { muted: !isOn }));
      screen.signal.addEventListener("abort", stop);
    },
  }));
}

function showDeadEnd(text: string): void {
  showTitle("Not found");
  main.append(make("p", { role: "alert" }, text));
}

async function playFromShelf(id: string): Promise<void> {
  const [game, { playShelved }] = await Promise.all([shelved(id), import("./play-shelved.ts")]);
  showTitle(game.title);
  addLinks(pagesOfShelved(game));
  links.append(playShelved(main.appendChild(player), game));
}

const query = new URLSearchParams(location.search);
const [wanted, id] = [query.get("movie"), query.get("shelf")];
const movie = movies.find(({ name }) => name === wanted);
if (id !== null) playFromShelf(id).catch((error: Error) => showDeadEnd(error.message));
else if (movie) playFromGallery(movie);
else showDeadEnd(`There is no movie named "${wanted}".`);
