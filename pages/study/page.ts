/** `study.html?movie=NAME`. */
import { movies } from "virtual:exitframe/site";
import { DROPPED } from "../parts/dropped-movie.ts";
import { openStudy } from "./app.tsx";
import { droppedSubject } from "./dropped/subject.tsx";

/** The lesson needs Lingo to edit, so the gallery's Simon is studied through its twin. */
const lessonMovie = "simon-lingo";

async function open(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("movie") ?? "simon";
  const wanted = asked === "simon" ? lessonMovie : asked;
  const isGallery = movies.length > 1;
  if (isGallery && asked === DROPPED) return openStudy(await droppedSubject());
  const movie = isGallery ? movies.find(({ name }) => name === wanted) : movies[0];
  if (!movie?.loadTexts) throw new Error(`There is no movie named "${asked}".`);
  const [source, texts] = await Promise.all([movie.load(), movie.loadTexts()]);
  const hasLesson = isGallery && wanted === lessonMovie;
  await openStudy(
    { name: movie.name, title: hasLesson ? "Simon" : movie.title, source, texts, hasLesson },
    isGallery ? "Gallery" : "Play",
  );
}

const note = Object.assign(document.createElement("p"), { role: "status", className: "note", textContent: "Opening…" });
document.body.append(note);
open().catch(({ message }: Error) => {
  document.body.append(Object.assign(note, { role: "alert", textContent: message }));
});
