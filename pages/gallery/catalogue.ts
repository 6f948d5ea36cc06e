import type { SiteMovie } from "virtual:exitframe/site";

export const RULE_GAME_CONTROLS = "Press Space or tap to start. Move with the arrow keys or WASD, or slide a finger.";

export function isRuleGame({ name }: SiteMovie): boolean {
  return name.endsWith(".js");
}

/** The pages about a movie, by the text of their links. */
export function pagesOf(movie: SiteMovie): { Play: string; Study: string; Edit?: string } {
  const name = encodeURIComponent(movie.name);
  return {
    Play: movie.name === "handheld-simon" ? "handheld.html" : `play.html?movie=${name}`,
    Study: `study.html?movie=${name}`,
    ...(isRuleGame(movie) && { Edit: `rules.html?example=${encodeURIComponent(movie.title)}` }),
  };
}
