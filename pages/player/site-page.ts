/** The script of the page that `build` writes: it puts the site's one movie in the page's player. */
import { movies } from "virtual:exitframe/site";
import { pageAddress } from "../../runtime/web/saves/names.ts";
import { PlayerElement, TAG } from "./element.ts";
import { openBuilt } from "./opening.ts";

// `play` serves every movie at one address, and so says which this is.
const { place = pageAddress() } = document.documentElement.dataset;

customElements.define(TAG, PlayerElement);
const player = document.querySelector(TAG) as PlayerElement;
for (const [name, value] of Object.entries({ controls: "inside", keys: "page", label: document.title }))
  if (!player.hasAttribute(name)) player.setAttribute(name, value);
player.isOwner = document.querySelector('meta[name="exitframe-owner"]') !== null;
player.append(...document.querySelectorAll('body > [slot="links"]'));
for (const { load, keys } of movies)
  player.open(async (screen) => ({ movie: await openBuilt(await load(), screen), keys, options: { place } }));
