/** `study.html?movie=NAME`, or `study.html?shelf=ID` for a game that was dropped. */
import { movies } from "virtual:exitframe/site";
import { render } from "preact";
import { openStudy } from "./app.tsx";
import { droppedSubject } from "./dropped/subject.tsx";

const isGallery = movies.length > 1;
const home = isGallery ? "Gallery" : "Play";

async function open(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const asked = query.get("movie") ?? "simon";
  // Version 0.1.0 had one dropped movie, and this was its address.
  if (isGallery && (query.has("shelf") || asked === "dropped"))
    return openStudy(await droppedSubject(query.get("shelf") ?? undefined), home);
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
