import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Finish, type Handheld, mountHandheldSimon, type Volume } from "../../movies/handheld-simon/embed.ts";
import { finishes, volumes } from "../../movies/handheld-simon/looks.ts";
import "./gallery.css";
import "./handheld-page.css";

interface PickerProps<T extends string> {
  readonly legend: string;
  readonly choices: readonly T[];
  readonly chosen: T;
  readonly choose: (choice: T) => void;
  readonly swatch?: (choice: T) => string;
}

function Picker<T extends string>({ legend, choices, chosen, choose, swatch }: PickerProps<T>): JSX.Element {
  return (
    <fieldset class="picker">
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={legend} checked={choice === chosen} onChange={() => choose(choice)} />
          {swatch && <span class="swatch" style={{ background: swatch(choice) }} />}
          {choice}
        </label>
      ))}
    </fieldset>
  );
}

function swatchOf(finish: Finish): string {
  const { body, primary } = finishes[finish];
  return `radial-gradient(${primary} 24%, ${body} 28%)`;
}

function HandheldPage(): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const handheld = useRef<Handheld>(null);
  const [finish, setFinish] = useState<Finish>("aluminium");
  const [volume, setVolume] = useState<Volume>("tactile");
  useEffect(() => {
    handheld.current = mountHandheldSimon(container.current as HTMLDivElement);
    handheld.current.focus();
    return handheld.current.destroy;
  }, []);
  useEffect(() => handheld.current?.update({ finish, volume }), [finish, volume]);
  return (
    <main class="hero handheld">
      <header>
        <a href="./">exitframe</a>
        <h1>Handheld Simon</h1>
        <p>Press Start or Space. Watch the lamps, then repeat them on the keys, or on 1 to 4.</p>
      </header>
      <div class="movie" ref={container} />
      <div class="about">
        <Picker
          legend="Finish"
          choices={Object.keys(finishes) as Finish[]}
          chosen={finish}
          choose={setFinish}
          swatch={swatchOf}
        />
        <Picker legend="Volume" choices={Object.keys(volumes) as Volume[]} chosen={volume} choose={setVolume} />
        <h2>Put it in your page</h2>
        <pre>{`<script src="handheld-simon-element.js"></script>\n<handheld-simon finish="${finish}" volume="${volume}">\n</handheld-simon>`}</pre>
        <a class="button" href="study.html?movie=handheld-simon">
          Study how it works
        </a>
      </div>
    </main>
  );
}

render(<HandheldPage />, document.body);
