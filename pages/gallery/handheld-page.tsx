import type { Signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Finish, type Handheld, mountHandheldSimon, type Volume } from "../../movies/handheld-simon/embed.ts";
import { finishes, volumes } from "../../movies/handheld-simon/looks.ts";
import { storedSignal } from "../parts/stored-signal.ts";
import { isTouch } from "./catalogue.ts";
import { shareSound } from "./shared-sound.ts";
import "./gallery.css";
import "./handheld-page.css";

const SCRIPT = "handheld-simon-element.js";

const isKeyOf = (table: object) => (value: unknown) => Object.hasOwn(table, String(value));
const finish = storedSignal<Finish>("handheld:finish", 1, "aluminium", isKeyOf(finishes));
const relief = storedSignal<Volume>("handheld:relief", 1, "tactile", isKeyOf(volumes));

interface PickerProps<T extends string> {
  readonly legend: string;
  readonly choices: readonly T[];
  readonly chosen: Signal<T>;
  readonly swatch?: (choice: T) => string;
  readonly focusGame: () => void;
}

function Picker<T extends string>({ legend, choices, chosen, swatch, focusGame }: PickerProps<T>): JSX.Element {
  // The arrow keys go through the choices, and the game's own keys go back to the game.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!/^(Space|Enter|KeyM|Digit|Numpad\d)/.test(event.code) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    focusGame();
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  };
  return (
    <fieldset class="picker">
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={legend}
            // Otherwise a browser puts back its own idea of the choice after Back.
            autocomplete="off"
            checked={choice === chosen.value}
            onChange={() => Object.assign(chosen, { value: choice })}
            onKeyDown={onKeyDown}
          />
          {swatch && <span class="swatch" style={{ background: swatch(choice) }} />}
          {choice}
        </label>
      ))}
    </fieldset>
  );
}

function swatchOf(name: Finish): string {
  const { body, primary } = finishes[name];
  return `radial-gradient(${primary} 24%, ${body} 28%)`;
}

function HandheldPage(): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const handheld = useRef<Handheld>(null);
  const look = { finish: finish.value, relief: relief.value };
  const focusGame = (): void => handheld.current?.focus();
  useEffect(() => {
    const mounted = mountHandheldSimon(container.current as HTMLDivElement, { ...look, keys: "page" });
    const stopSharing = shareSound(mounted.stage);
    handheld.current = mounted;
    mounted.focus();
    return () => {
      stopSharing();
      mounted.destroy();
    };
  }, []);
  useEffect(() => handheld.current?.update(look), [look.finish, look.relief]);
  return (
    <main class="hero handheld">
      <header>
        <a href="./">exitframe</a>
        <h1>Handheld Simon</h1>
        <p>
          Press Start. Watch the lamps, then repeat them.{!isTouch && " Space starts too, 1 to 4 play, and M mutes."}
        </p>
      </header>
      <div class="movie" ref={container} />
      <div class="about">
        <Picker
          legend="Finish"
          choices={Object.keys(finishes) as Finish[]}
          chosen={finish}
          focusGame={focusGame}
          swatch={swatchOf}
        />
        <Picker legend="Relief" choices={Object.keys(volumes) as Volume[]} chosen={relief} focusGame={focusGame} />
        <h2>Put it in your page</h2>
        <pre>{`<script src="${SCRIPT}"></script>\n<handheld-simon finish="${look.finish}" relief="${look.relief}">\n</handheld-simon>`}</pre>
        <a class="button" href={SCRIPT} download={SCRIPT}>
          Download the script
        </a>
        <a class="button" href="study.html?movie=handheld-simon">
          Study how it works
        </a>
      </div>
    </main>
  );
}

render(<HandheldPage />, document.body);
