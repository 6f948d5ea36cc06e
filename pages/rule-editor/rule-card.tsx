import type { JSX } from "preact";
import { commandsText, type Pattern, type Rule } from "../../movies/rule-games/engine/rule-text.ts";

const ORIGINS = { written: "", keep: "added by k", turn: "added by d" };

function Cells({ pattern, half }: { readonly pattern: Pattern; readonly half: string }): JSX.Element {
  const rows = [0, 3, 6].map(
    (start) =>
      pattern
        .slice(start, start + 3)
        .join("")
        .trimEnd() || "blank",
  );
  return (
    <span class={`cells ${half}`} role="img" aria-label={`${half}: ${rows.join(", ")}`}>
      {pattern.map((character, cell) => (
        <span key={cell}>{character}</span>
      ))}
    </span>
  );
}

/** One rule as the engine has it, after `d` and `k` have been expanded. */
export function RuleCard({
  rule,
  note = ORIGINS[rule.origin],
}: {
  readonly rule: Rule;
  readonly note?: string;
}): JSX.Element {
  return (
    <span class="rule-card">
      <span class="halves">
        <Cells pattern={rule.before} half="before" />
        <span aria-hidden="true">→</span>
        <Cells pattern={rule.after} half="after" />
      </span>
      <code>{commandsText(rule)}</code>
      <span class="quiet">{note}</span>
    </span>
  );
}
