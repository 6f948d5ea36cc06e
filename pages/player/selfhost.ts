/**
 * `exitframe.js`: a plain script that puts a player in place of each of a page's Shockwave tags. It is small, and fetches
 * the player itself only for a page that has a movie.
 */
import { isShockwave, playerFor } from "./old-tags.ts";

/** The player's module, from this script. The build fills it in. */
declare const PLAYER_MODULE: string;

/** As for any download. This script is built alone, and so can import nothing of the runtime. */
const PATIENCE_MS = 20_000;
const TAG = "exitframe-player";
const MIME_TYPE = "application/x-director";
const script = document.currentScript as HTMLScriptElement | null;
const address = new URL(PLAYER_MODULE, script?.src ?? location.href).href;
let isLoading = false;

/** Many pages write their tag only if they find the plug-in. */
function announcePlugIn(): void {
  const type = { type: MIME_TYPE, suffixes: "dir,dxr,dcr", description: "Shockwave Movie" };
  const plugIn = {
    name: "Shockwave for Director",
    description: "Adobe Shockwave for Director, version 12.3",
    length: 1,
  };
  const mimeType = { ...type, enabledPlugin: Object.assign(plugIn, { 0: type, filename: "np32dsw.dll" }) };
  for (const [list, name, added] of [
    ["plugins", plugIn.name, plugIn],
    ["mimeTypes", MIME_TYPE, mimeType],
  ] as const) {
    const items = [...navigator[list], added];
    const names = [...navigator[list]].map((item) => [item instanceof Plugin ? item.name : item.type, item]);
    const byName = Object.fromEntries([...names, [name, added]]);
    const methods = { item: (at: number) => items[at], namedItem: (key: string) => byName[key], refresh() {} };
    Object.defineProperty(navigator, list, { value: Object.assign(items, byName, methods), configurable: true });
  }
}

function explain(player: Element): void {
  const note = Object.assign(document.createElement("div"), { role: "alert" });
  note.style.cssText = "max-width:30em;padding:1.5em;background:#141824;color:#fff;font:15px/1.4 system-ui,sans-serif";
  const cause =
    location.protocol === "file:"
      ? "A browser will not play this from a folder on your disk. Put the folder on a web server."
      : `The player could not be loaded from ${address}.`;
  const again = Object.assign(document.createElement("button"), { textContent: "Try again" });
  again.onclick = (): void => location.reload();
  note.append(cause, " ", again);
  player.append(note);
}

function replaceTags(): void {
  for (const tag of document.querySelectorAll("object, embed")) {
    const outer = tag.parentElement?.closest("object") ?? tag;
    if (!tag.isConnected || !isShockwave(tag)) continue;
    // The parser may not have come to all of its parameters.
    if (document.readyState === "loading" && outer.localName === "object") continue;
    outer.replaceWith(playerFor(outer, script?.dataset.allow));
  }
  if (isLoading || !document.querySelector(TAG)) return;
  isLoading = true;
  // A player that comes late after all takes the place of what is said here.
  const late = new Promise((_, fail) => setTimeout(fail, PATIENCE_MS));
  Promise.race([import(/* @vite-ignore */ address), late]).catch(() => document.querySelectorAll(TAG).forEach(explain));
}

function hasTag(node: Node): boolean {
  const tags = `object, embed, ${TAG}`;
  return node instanceof Element && (node.matches(tags) || node.querySelector(tags) !== null);
}

if (!(MIME_TYPE in navigator.mimeTypes)) announcePlugIn();
new MutationObserver((changes) => {
  if (changes.some(({ addedNodes }) => [...addedNodes].some(hasTag))) replaceTags();
}).observe(document, { childList: true, subtree: true });
document.addEventListener("DOMContentLoaded", replaceTags);
replaceTags();
