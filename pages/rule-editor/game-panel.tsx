import { Player } from "exitframe";
import { mount, type Stage } from "exitframe/web";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Rule } from "../../movies/rule-games/engine/rule-text.ts";
import type { Game } from "../../movies/rule-games/game.ts";
import { movieOfGame, storageNameOf } from "../../movies/rule-games/movie-of-game.ts";
import type { Cabinet } from "../../movies/rule-games/scripts/cabinet.ts";
import { RuleCard } from "./rule-card.tsx";

interface GamePanelProps {
  readonly game: Game;
  /** A game that is being edited starts at once, keeps no best score, and is silent until it is played. */
  readonly editing: boolean;
  readonly onSeed: (seed: number) => void;
}

type Firings = Map<Rule, (readonly [number, number])[]>;

const PAD_KEYS = { "←": "left", "↑": "up", "↓": "down", "→": "right" };
const TICK_MS = 1000 / 60;

function cabinetOf({ player }: Stage): Cabinet {
  return player.globals.get("cabinet") as Cabinet;
}

/** Plays on to the end of the next step, and gives each rule that fired with where it did. */
function stepOnce(stage: Stage, key?: string): Firings {
  const { player } = stage;
  const { automaton } = cabinetOf(stage);
  const firings: Firings = new Map();
  if (player.marker === "title") player.input({ kind: "key", key: "space" });
  if (key && player.marker === "game") player.input({ kind: "key", key });
  automaton.observer = (rule, place) => firings.set(rule, [...(firings.get(rule) ?? []), ...(place ? [place] : [])]);
  for (const { steps } = automaton; automaton.steps === steps && !player.finished; ) player.advance(TICK_MS);
  automaton.observer = undefined;
  return firings;
}

function MatchedCells({ firings, only }: { readonly firings: Firings; readonly only?: Rule }): JSX.Element {
  const boxes = [...firings].flatMap(([rule, places]) =>
    (only && rule !== only ? [] : places).flatMap(([left, top]) =>
      rule.before.flatMap((before, cell) => {
        const half = before !== " " ? "before" : rule.after[cell] !== " " && "after";
        return half ? (
          <rect class={half} x={left + (cell % 3)} y={top + 1 + Math.floor(cell / 3)} width="1" height="1" />
        ) : (
          []
        );
      }),
    ),
  );
  return (
    <svg class="matched" viewBox="0 0 16 17" aria-hidden="true">
      {boxes}
    </svg>
  );
}

export function GamePanel({ game, editing, onSeed }: GamePanelProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | undefined>(undefined);
  const [paused, setPaused] = useState(false);
  const [firings, setFirings] = useState<Firings>();
  const [pointedAt, setPointedAt] = useState<Rule>();
  const pause = (value: boolean, fired?: Firings): void => {
    (stage.current as Stage).paused = value;
    setPaused(value);
    setFirings(fired);
    setPointedAt(undefined);
  };
  const restart = (): void => {
    const current = stage.current as Stage;
    current.player = new Player(movieOfGame(game), { seed: Date.now() % 2 ** 31, record: false });
    current.player.input({ kind: "key", key: "space" });
    setFirings(undefined);
  };

  useEffect(() => {
    stage.current ??= mount(container.current as HTMLDivElement, movieOfGame(game), {
      storageName: storageNameOf(game),
    });
    stage.current.label = game.title || "The game";
    stage.current.muted = editing && !container.current?.matches(":focus-within");
    if (editing) restart();
    else stage.current.focus();
  }, [game]);
  useEffect(() => () => stage.current?.destroy(), []);

  const step = (key?: string): void => pause(true, stepOnce(stage.current as Stage, key));
  const noteSeed = (): void => {
    const { seed } = cabinetOf(stage.current as Stage).game;
    if (seed !== undefined && seed !== game.seed) onSeed(seed);
  };
  const listen = (muted: boolean) => (): void => {
    if (stage.current) stage.current.muted = muted;
  };
  const playOn = (): void => {
    pause(!paused);
    if (paused) stage.current?.focus();
  };
  const again = (): void => {
    if (editing) restart();
    else stage.current?.restart();
    pause(false);
    stage.current?.focus();
  };

  return (
    <section class="panel game" aria-label="Game">
      <div
        class="screen"
        onFocusIn={listen(false)}
        onFocusOut={listen(true)}
        onPointerUp={noteSeed}
        onKeyUp={noteSeed}
        role="none"
      >
        <div ref={container} />
        {firings && <MatchedCells firings={firings} only={pointedAt} />}
      </div>
      <div class="bar">
        <button type="button" onClick={playOn}>
          {paused ? "Play" : "Pause"}
        </button>
        <button type="button" onClick={again}>
          Restart
        </button>
        <button type="button" class="push" onClick={() => step()}>
          Step
        </button>
        {Object.entries(PAD_KEYS).map(([arrow, key]) => (
          <button
            key={key}
            type="button"
            class="arrow"
            aria-label={`Step with ${key} pressed`}
            title={`Step with ${key} pressed`}
            onClick={() => step(key)}
          >
            {arrow}
          </button>
        ))}
      </div>
      <div class="fired rule-cards">
        {!firings && (
          <p class="quiet">
            Click the game to play it with the arrow keys or a slide. Step shows which rules fire, and where.
          </p>
        )}
        {firings?.size === 0 && <p class="quiet">No rule fired in this step.</p>}
        {[...(firings ?? [])].map(([rule, places], index) => (
          <button
            key={index}
            type="button"
            aria-pressed={rule === pointedAt}
            onClick={() => setPointedAt(rule === pointedAt ? undefined : rule)}
          >
            <RuleCard rule={rule} note={`line ${rule.line}${places.length > 1 ? `, ${places.length} times` : ""}`} />
          </button>
        ))}
      </div>
    </section>
  );
}
