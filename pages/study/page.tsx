/** `study.html?movie=NAME`. */
import { movies } from "virtual:exitframe/site";
import { render } from "preact";
import { DROPPED } from "../parts/dropped-movie.ts";
import { openStudy } from "./app.tsx";
import { droppedSubject } from "./dropped/subject.tsx";

const isGallery = movies.length > 1;
const home = isGallery ? "Gallery" : "Play";

async function open(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("movie") ?? "simon";
  if (isGallery && asked === DROPPED) return openStudy(await droppedSubject(), home);
  // Simon's lesson needs Lingo to edit, so the gallery's Simon is studied through its twin.
  const wanted = asked === "simon" ? "simon-lingo" : asked;
  const movie = isGallery ? movies.find(({ name }) => name === wanted) : movies[0];
  if (!movie?.loadMaterial) throw new Error(`There is no movie named "${asked}".`);
  const [source, material] = await Promise.all([movie.load(), movie.loadMaterial()]);
  await openStudy({ name: movie.name, title: movie.title, source, ...material }, home);
}

const note = Object.assign(document.createElement("p"), { role: "status", className: "note", textContent: "Opening…" });
document.body.append(note);
open().catch(({ message }: Error) => {
  render(
    <div class="dead-end">
      <h1>This movie cannot be opened</h1>
      <p role="alert">{message}</p>
      <a href="./">{isGallery ? "Back to the gallery" : "Back to the movie"}</a>
    </div>,
    document.body,
  );
  note.remove();
});
