import type { SiteMovie } from "virtual:exitframe/site";
import type { Shelved } from "../parts/shelf.ts";

/** How each game is played, with keys and by touch. */
const CONTROLS: Readonly<Record<string, readonly [keys: string, touch: string]>> = {
  pairs: ["Click a card. M mutes.", "Tap a card."],
  bricks: ["Steer with the mouse or the arrow keys. Space serves, and M mutes.", "Slide a finger to steer."],
  ruleGame: ["Space starts, the arrow keys or WASD move, and M mutes.", "Tap to start, and slide a finger to move."],
};
const IN_LINGO = ["simon-lingo", "pairs", "bricks"];

export const isTouch = matchMedia("(pointer: coarse)").matches;

export function isRuleGame({ name }: SiteMovie): boolean {
  return name.endsWith(".js");
}

export function controlsOf(movie: SiteMovie): string | undefined {
  return CONTROLS[isRuleGame(movie) ? "ruleGame" : movie.name]?.[isTouch ? 1 : 0];
}

/** The pages about a movie, by the text of their links. */
export function pagesOf(movie: SiteMovie): { Play: string; Study: string; Port?: string; Edit?: string } {
  const name = encodeURIComponent(movie.name);
  return {
    Play: movie.name === "handheld-simon" ? "handheld.html" : `play.html?movie=${name}`,
    Study: `study.html?movie=${name}`,
    ...(IN_LINGO.includes(movie.name) && { Port: `study.html?movie=${name}&tab=Scripts` }),
    ...(isRuleGame(movie) && { Edit: `rules.html?example=${encodeURIComponent(movie.title)}` }),
  };
}

export function pagesOfShelved({ id }: Shelved): Record<"Play" | "Study" | "Download the port", string> {
  const query = `?shelf=${encodeURIComponent(id)}`;
  return { Play: `play.html${query}`, Study: `study.html${query}`, "Download the port": `study.html${query}&port` };
}

export function sizeText(bytes: number): string {
  return bytes < 999_500 ? `${Math.max(1, Math.round(bytes / 1000))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
