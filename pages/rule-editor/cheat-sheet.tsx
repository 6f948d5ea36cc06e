import type { JSX } from "preact";

const ENTRIES = [
  ["===", "Opens a rule. What the rules above wrote is now on the grid."],
  ["---", "Opens a rule that reads the same grid as the one above, less the cells that it matched."],
  ["...", "Opens a rule that reads the same grid as the one above, whole."],
  ["///", "A comment."],
  ["r10", "One time in 10, at each place."],
  ["i2", "On every second step."],
  ["p>", "While the pad points right. Also p^, pv and p<."],
  ["e@", "If there is an @."],
  ["n@", "If there is no @."],
  ["c3,o", "Where exactly 3 of the pattern's blank cells hold an o."],
  ["s10", "Adds 10 to the score."],
  ["o", "Ends the game."],
  [
    "fc1,2",
    "Plays sound c1 in 2 voices. c is coin, l laser, e explosion, p power-up, h hit, j jump, s select, u random.",
  ],
  [
    "d,>v<^,>v<^",
    "Adds the rule turned 3 more ways (d2: 1 more), turning those characters, for those directions of the pad.",
  ],
  ["k#", "Keeps each # from being matched or written over, until the next ===."],
];

export function CheatSheet(): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="cheat-sheet" tabIndex={0}>
      <p>
        The three lines under a separator are its pattern: columns 1 to 3 are <span class="before">before</span>, and 4
        to 6 are <span class="after">after</span>. A space before matches anything. Commands follow the separator, with
        a dash between them.
      </p>
      <dl>
        {ENTRIES.map(([written, meaning]) => (
          <div key={written}>
            <dt>
              <code>{written}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">The format is that of consomaton-game-lib, by ABA Games.</p>
    </div>
  );
}
