import type { Theme } from "../movie/data.ts";

/** Tokens, or a function that picks them from the stage's CSS. */
export type ThemeChoice = Theme | ((style: CSSStyleDeclaration) => Theme);

/**
 * A movie's tokens: its own, then the host's options, then CSS custom properties named `--PREFIX-token`.
 * Gives back `current` itself if nothing differs. A value that is not a colour or a number, as its token needs, is ignored.
 */
export function resolveTheme(own: Theme, choice: ThemeChoice, element: Element, prefix: string, current: Theme): Theme {
  const style = getComputedStyle(element);
  const chosen = typeof choice === "function" ? choice(style) : choice;
  const entries = Object.entries(own).map(([token, fallback]): [string, string | number] => {
    const usable = (value: string): boolean =>
      value !== "" && (typeof fallback === "number" ? Number.isFinite(Number(value)) : CSS.supports("color", value));
    const candidates = [style.getPropertyValue(`--${prefix}-${token}`).trim(), String(chosen[token] ?? "")];
    return [token, candidates.find(usable) ?? fallback];
  });
  return entries.every(([token, value]) => current[token] === value) ? current : Object.fromEntries(entries);
}
