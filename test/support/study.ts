import { join } from "node:path";
import { Project } from "../../pages/study/session/project.ts";
import { scriptTexts } from "../../tools/lingo/sources.ts";
import { loadFolder } from "../../tools/node/load-movie.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { projectRoot } from "./files.ts";

/** Returns a function that gives a fresh, unedited project for a movie of the gallery. */
export async function projectsOf(name) {
  const folder = await openMovie(join(projectRoot, "movies", name));
  const [movie, texts] = [await loadFolder(folder), scriptTexts(folder)];
  return () => new Project(movie, texts);
}

export function change(project, script, from, to) {
  const file = `scripts/${script}.ls`;
  const text = project.textOf(file).replace(from, to);
  if (text === project.textOf(file)) throw new Error(`${file} has no ${from}`);
  project.edit(file, text);
  project.apply();
  return project.movie.value;
}
