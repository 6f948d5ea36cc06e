import { resolve } from "node:path";
import { Project } from "../../pages/study/session/project.ts";
import { loadFolder } from "../../tools/node/load-movie.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { materialOf } from "../../tools/site/material.ts";
import { projectRoot } from "./files.ts";

/**
 * Returns a function that gives a fresh, unedited project for a movie of the gallery, or for a folder. The function has
 * the movie's `material` too.
 */
export async function projectsOf(name) {
  const folder = await openMovie(resolve(projectRoot, "movies", name));
  const [movie, material] = [await loadFolder(folder), materialOf(folder)];
  return Object.assign((kept?) => new Project(movie, material, { kept }), { material });
}

/** Takes a script's name, and then pairs of what to replace and what replaces it. */
export function change(project, script, ...pairs) {
  const file = `scripts/${script}.ls`;
  for (let at = 0; at < pairs.length; at += 2) {
    const text = project.textOf(file).replace(pairs[at], pairs[at + 1]);
    if (text === project.textOf(file)) throw new Error(`${file} has no ${pairs[at]}`);
    project.edit(file, text);
  }
  project.apply();
  return project.movie.value;
}
