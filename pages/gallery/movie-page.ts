/** A page that is just one movie. In the gallery, `?movie=NAME` chooses it. */
import { movies, pages } from "virtual:exitframe/site";
import { loadMovie, mount } from "exitframe/web";
import "./movie-page.css";

function add<K extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

async function show(main: HTMLElement): Promise<void> {
  const wanted = new URLSearchParams(location.search).get("movie");
  const chosen = movies.length === 1 ? movies[0] : movies.find(({ name }) => name === wanted);
  if (!chosen) throw new Error(`There is no movie named "${wanted}".`);
  document.title = chosen.title;
  add(main, "h1", { textContent: chosen.title });
  if (pages.length > 1) {
    const links = add(document.body, "nav");
    if (movies.length > 1) add(links, "a", { href: "./", textContent: "Gallery" });
    add(links, "a", { href: `study.html?movie=${encodeURIComponent(chosen.name)}`, textContent: "Study" });
  }
  const movie = await loadMovie(await chosen.load());
  mount(add(main, "div"), movie, { keys: "page" });
}

const main = add(document.body, "main");
show(main).catch((error: Error) => add(main, "p", { role: "alert", textContent: error.message }));
