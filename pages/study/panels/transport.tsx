import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Occurrence } from "../session/run.ts";
import { StageView } from "../stage/stage-view.tsx";
import { type PanelProps, setterOf, useSession } from "../study.ts";
import { SurvivedErrors } from "./survived-errors.tsx";

const speeds = [0.1, 0.25, 0.5, 1, 2, 4];
const isMessage = ({ kind }: Occurrence): boolean => kind === "event";
const isLine = ({ kind }: Occurrence): boolean => kind === "line";

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}

function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}

function Stepper({
  unit,
  back,
  on,
}: {
  readonly unit: string;
  readonly back: () => void;
  readonly on: () => void;
}): JSX.Element {
  const name = unit.toLowerCase();
  return (
    <span class="stepper">
      <button type="button" aria-label={`Back one ${name}`} title={`Back one ${name}`} onClick={back}>
        <Icon path="M11 3v10L4 8z" />
      </button>
      <button type="button" aria-label={`Step one ${name}`} title={`Step one ${name}`} onClick={on}>
        {unit} <Icon path="M5 3v10l7-5z" />
      </button>
    </span>
  );
}

function Status({ study }: PanelProps): JSX.Element {
  const session = useSession(study);
  const { halt, failure } = session.run;
  const places =
    (halt ?? failure)?.places.map(
      ({ handler, file, line }) => `${handler} (${study.project.titleOf(file)}, line ${line})`,
    ) ?? [];
  const before =
    halt?.occurrence.kind === "event" ? `before ${halt.occurrence.event} of ${halt.occurrence.script}` : "";
  const where = [before, places.length > 0 && `in ${places.slice(0, 4).join(", from ")}`].filter(Boolean).join(", ");
  let text = "";
  const looked = study.bench.lookingAt.value;
  if (looked !== undefined) text = `Frame ${looked} as the score has it, with no script run.`;
  else if (failure)
    text = `${failure.message.replace(/[^.?]$/, "$&.")} It failed ${where || `in frame ${failure.frame}`}.`;
  else if (halt) text = `Stopped ${where || "at a message"}.`;
  else if (session.player.finished) text = "The movie has ended.";
  else if (!session.isPlaying.value) text = "Paused. Click a sprite to see its properties, or drag it.";
  else if (session.isGuarded) text = "Playing the recording. Take over to play on yourself.";
  return (
    <p class={failure && looked === undefined ? "status bad" : "status quiet"} role="status">
      {text}{" "}
      {looked !== undefined && (
        <button type="button" class="link" onClick={() => study.bench.lookAt(undefined)}>
          Back to the movie
        </button>
      )}
    </p>
  );
}

/** The stage, and the controls that move it through time. */
export function Transport({ study }: PanelProps): JSX.Element {
  const session = useSession(study);
  const [speed, setSpeed] = useState(1);
  const [isPicking, setPicking] = useState(false);
  const wanted = useRef<number>(null);
  const { player, run, end, longReplay } = session;
  const isPlaying = session.isPlaying.value;
  const seek = (clock: number): void => {
    session.pause();
    session.seek({ clock: Math.max(0, clock) });
  };
  // Dragging makes more events than a long movie can be replayed for, so only the latest of each frame counts.
  const drag = (event: Event): void => {
    if (wanted.current === null) {
      requestAnimationFrame(() => {
        seek(wanted.current ?? 0);
        wanted.current = null;
      });
    }
    session.isPlaying.value = false;
    wanted.current = (event.currentTarget as HTMLInputElement).valueAsNumber;
  };
  const playOn = (start: () => void): void => {
    start();
    study.focusStage();
  };
  const picked = (): void => {
    setPicking(false);
    study.showSprite();
  };
  return (
    <section class="transport" aria-label="Stage">
      <StageView study={study} speed={speed} isPicking={isPicking} onPick={picked} />
      <div class="bar">
        <button
          type="button"
          class="primary play"
          disabled={run.failure !== undefined}
          onClick={() => (isPlaying ? session.pause() : playOn(() => session.play()))}
        >
          <Icon path={isPlaying ? "M3 2h4v12H3zM9 2h4v12H9z" : "M4 2v12l10-6z"} /> {isPlaying ? "Pause" : "Play"}
        </button>
        <input
          type="range"
          aria-label="Rewind"
          aria-valuetext={`${seconds(run.clock)} of ${seconds(end)}`}
          min={0}
          max={Math.ceil(end / 50) * 50}
          step={50}
          value={wanted.current ?? Math.ceil(run.clock / 50) * 50}
          onInput={drag}
        />
        <span class="clock">
          {seconds(run.clock)}
          <br />
          <span class="quiet">
            frame {player.frame} {player.marker}
          </span>
        </span>
      </div>
      <div class="bar">
        <Stepper
          unit="Frame"
          back={() => seek(run.clock - Math.ceil(1000 / (player.playhead.tempo.rate || 30)))}
          on={() => session.stepFrame()}
        />
        <Stepper unit="Message" back={() => session.backUntil(isMessage)} on={() => session.runUntil(isMessage)} />
        {study.project.scripts.some(({ isLingo }) => isLingo) && (
          <Stepper unit="Line" back={() => session.backUntil(isLine)} on={() => session.runUntil(isLine)} />
        )}
      </div>
      <div class="bar">
        <button type="button" onClick={() => playOn(() => study.restart())}>
          Restart
        </button>
        <button
          type="button"
          aria-label="Pick a sprite"
          aria-pressed={isPicking}
          onClick={() => setPicking(!isPicking)}
        >
          Pick<span class="roomy"> a sprite</span>
        </button>
        {!isPlaying && (
          <button
            type="button"
            class="for-fingers"
            aria-label="Pick several"
            aria-pressed={study.bench.picksSeveral.value}
            onClick={() => setterOf(study.bench.picksSeveral)(!study.bench.picksSeveral.value)}
          >
            Several
          </button>
        )}
        <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
          {speeds.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <button
          type="button"
          class="roomy"
          aria-label="Large stage"
          aria-pressed={study.isStageLarge.value}
          onClick={() => setterOf(study.isStageLarge)(!study.isStageLarge.value)}
        >
          Large
        </button>
        {session.isGuarded && (
          <button
            type="button"
            title="Play on yourself, in place of the rest of the recording"
            onClick={() => playOn(() => session.takeOver())}
          >
            Take over
          </button>
        )}
        {session.hasFuture && !session.isGuarded && !isPlaying && (
          <button
            type="button"
            title="Play on with the clicks and keys that followed"
            onClick={() => playOn(() => session.play({ replay: true }))}
          >
            Replay
          </button>
        )}
      </div>
      <Status study={study} />
      {longReplay && !isPlaying && study.bench.picked.value.length === 0 && (
        <p class="quiet long-replay">
          Going back replays from {longReplay.from > 0 ? seconds(longReplay.from) : "the start"}, because{" "}
          {longReplay.because}.
        </p>
      )}
      <SurvivedErrors study={study} />
    </section>
  );
}
