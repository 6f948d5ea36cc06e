import type { JSX } from "preact";
import { parseRules, type Rule } from "../../movies/rule-games/engine/rule-text.ts";
import { RuleCard } from "./rule-card.tsx";

function rulesIn(text: string): readonly Rule[] | undefined {
  try {
    return parseRules(text).rules;
  } catch {
    // Past a limit, which the page reports.
    return undefined;
  }
}

/** What `d` and `k` turn each rule into. */
export function Expansion({ rules }: { readonly rules: string }): JSX.Element {
  const byLine = new Map<number, Rule[]>();
  const parsed = rulesIn(rules);
  for (const rule of parsed ?? []) byLine.set(rule.line, [...(byLine.get(rule.line) ?? []), rule]);
  const expanded = [...byLine].filter(([, group]) => group.length > 1);
  const lines = rules.split("\n");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="expansion" tabIndex={0}>
      {!parsed && <p class="quiet">These rules are past a limit, so they cannot be expanded.</p>}
      {parsed && expanded.length === 0 && (
        <p class="quiet">No rule uses d or k yet. The rules that they add will be shown here.</p>
      )}
      {expanded.map(([line, group]) => (
        <div key={line}>
          <h2>
            Line {line} <code>{lines[line - 1]}</code>
          </h2>
          <div class="rule-cards">
            {group.map((rule, index) => (
              <RuleCard key={index} rule={rule} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
