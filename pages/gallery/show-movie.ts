import type { SiteMovie } from "virtual:exitframe/site";
import { loadMovie, mount, type Stage } from "exitframe/web";
import "./movie-page.css";

export function add<K extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Fills the page with a movie, or with why it cannot be played. */
export async function showMovie(
  { title, load }: Pick<SiteMovie, "title" | "load">,
  place?: string,
): Promise<Stage | undefined> {
  const main = document.createElement("main");
  document.body.prepend(main);
  add(main, "h1", { textContent: title });
  try {
    const [source, holder] = [await load(), add(main, "div")];
    await source.packed?.showOpening(holder, source);
    const movie = await loadMovie(source);
    // Director's Loop Playback was on by default, and is not in the file.
    const { directorVersion, loop = directorVersion !== undefined } = movie.data;
    return mount(holder, { ...movie, data: { ...movie.data, loop } }, { keys: "page", place });
  } catch (error) {
    main.querySelector("div")?.remove();
    const failure = add(main, "p", { role: "alert", textContent: (error as Error).message });
    // A browser remembers a script that failed to load, until the page itself is loaded again.
    add(failure, "button", { type: "button", textContent: "Try again", onclick: () => location.reload() });
    return undefined;
  }
}
