/** Finds the tags by which a page asked for the Shockwave plug-in, and makes a player for each. */
import { paramsOf } from "./dom.ts";

const CLASS = /166B1BCA-3F9C-11CF-8075-444553540000|233C1507-6A77-46A4-9443-F871F945D258/i;
const TYPE = /^application\/x-director\b/i;
const FILE = /\.(dcr|dir|dxr)\s*([?#]|$)/i;
/** What placed the tag in its page. */
const KEPT = ["id", "name", "class", "style", "title", "width", "height", "hidden"];
/** Of an `<object>`, these are for the browser, and not for the movie. */
const NOT_PARAMETERS = /^(classid|codebase|data|on.*)$/i;

type Entries = [name: string, value: string][];

function attributesOf(tag: Element): Entries {
  return [...tag.attributes].map(({ name, value }) => [name, value]);
}

function sourceOf(tag: Element): string {
  const named = [...attributesOf(tag), ...paramsOf(tag)].find(([name]) => /^(src|data|movie)$/i.test(name));
  return named?.[1].trim() ?? "";
}

export function isShockwave(tag: Element): boolean {
  const [type, classid] = [tag.getAttribute("type") ?? "", tag.getAttribute("classid") ?? ""];
  return TYPE.test(type) || CLASS.test(classid) || FILE.test(sourceOf(tag));
}

/**
 * A page that was moved often still names the movie where it once was. So after the addresses on its own host comes a
 * file of that name beside the page, and only then another host.
 */
function addressesOf(sources: readonly string[]): string[] {
  const urls = sources.filter((each) => each && URL.canParse(each, document.baseURI));
  const named = urls
    .map((each) => new URL(each, document.baseURI))
    .filter(({ protocol }) => /^(https?|file):/.test(protocol));
  const beside = named.map(({ pathname }) => new URL(`./${pathname.replace(/.*\//, "")}`, location.href));
  const isHere = ({ origin }: URL): boolean => origin === location.origin;
  return [...new Set([...named.filter(isHere), ...beside, ...named].map(({ href }) => href))];
}

/** A page has an `<object>` for Internet Explorer, and inside that an `<embed>` for the rest. They are one movie. */
export function playerFor(outer: Element, allow: string | undefined): HTMLElement {
  const tags = [outer, ...[...outer.querySelectorAll("object, embed")].filter(isShockwave)];
  const player = document.createElement("exitframe-player");
  const attributes = new Map(tags.toReversed().flatMap(attributesOf));
  for (const [name, value] of attributes) if (KEPT.includes(name)) player.setAttribute(name, value);
  const align = attributes.get("align")?.toLowerCase();
  if (align === "left" || align === "right") player.style.cssFloat ||= align;
  const given = tags.flatMap((tag) => [...attributesOf(tag), ...paramsOf(tag)]);
  const params = new Map(given.map(([name, value]) => [name.toLowerCase(), value]));
  for (const [name, value] of params) {
    if (NOT_PARAMETERS.test(name)) continue;
    const param = player.appendChild(document.createElement("param"));
    param.setAttribute("name", name);
    param.setAttribute("value", value);
  }
  const color = params.get("bgcolor")?.replace(/^#?([\da-f]{6})$/i, "#$1");
  if (color && CSS.supports("color", color)) player.style.backgroundColor ||= color;
  if (allow) player.setAttribute("allow", allow);
  // In a frame that fits the movie, a bar under it would be out of reach.
  if (window !== top && outer.getBoundingClientRect().top + Number(attributes.get("height")) + 44 > innerHeight)
    player.setAttribute("controls", "inside");
  const [src = "", ...others] = addressesOf(tags.toReversed().map(sourceOf));
  player.dataset.or = others.join(" ");
  player.setAttribute("src", src);
  return player;
}
