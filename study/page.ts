/** `study.html?movie=NAME`. */
import { movies } from "virtual:exitframe/site";
import { openStudy } from "./app.tsx";

/** The lesson needs Lingo to edit, so the gallery's Simon is studied through its twin. */
const lessonMovie = "simon-lingo";

async function open(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("movie") ?? "simon";
  const wanted = asked === "simon" ? lessonMovie : asked;
  const isGallery = movies.length > 1;
  const movie = isGallery ? movies.find(({ name }) => name === wanted) : movies[0];
  if (!movie?.loadTexts) throw new Error(`There is no movie named "${asked}".`);
  const [source, texts] = await Promise.all([movie.load(), movie.loadTexts()]);
  const hasLesson = isGallery && wanted === lessonMovie;
  await openStudy(
    { name: movie.name, title: hasLesson ? "Simon" : movie.title, source, texts, hasLesson },
    isGallery ? "Gallery" : "Play",
  );
}

open().catch(({ message }: Error) => {
  document.body.append(
    Object.assign(document.createElement("p"), { role: "alert", className: "note", textContent: message }),
  );
});
