import { type MountOptions, mount, type Stage } from "exitframe/web";
import type { Engine } from "../../runtime/movie/movie.ts";
import type { Player } from "../../runtime/player/player.ts";
import type { Opened } from "./opening.ts";

/** A movie that ends sooner than this never really began. */
const AT_ONCE_MS = 3000;
const MOST_REASONS = 4;
const MOST_LOGGED = 50;

/** One movie on the player's stage, and what a visitor should be told of it. */
export class Showing {
  readonly stage: Stage;
  private readonly engines = new Map<Engine, "loading" | "done" | Error>();
  private readonly logged = new Set<string>();
  /** The latest things that it went on after. */
  private troubles: string[] = [];

  /** Only an owner is shown the errors that a movie goes on after. Anyone can find them in the console. */
  constructor(
    holder: HTMLElement,
    private readonly opened: Opened,
    given: MountOptions,
    isOwner: boolean,
  ) {
    const goesOn = opened.movie.data.directorVersion !== undefined && !isOwner;
    const options = { ...given, ...opened.options };
    this.stage = mount(holder, opened.movie, {
      onWarning: (text) => this.note(text) && console.warn(text),
      ...(goesOn && { onScriptError: (error) => this.note(error.message) && console.error(error.report) }),
      ...options,
    });
    opened.onMount?.(this.stage);
  }

  /** Those of its pad. A movie that it goes to may bring more. */
  get keys(): readonly string[] {
    return this.opened.movie.data.pad ?? this.opened.keys;
  }

  /** The engine that a sprite on the stage is waiting for, with why it failed, if it did. */
  get awaited(): { engine: Engine; failure?: Error } | undefined {
    const { player } = this.stage;
    for (const { engine } of player.firstMovie.followers ?? []) {
      const state = engine && this.stateOf(engine);
      if (!engine || state === "done") continue;
      if (player.channels.sprites.some(({ member }) => member?.data.type === engine.type))
        return { engine, failure: state instanceof Error ? state : undefined };
    }
    return undefined;
  }

  goWithout(engine: Engine): void {
    this.engines.set(engine, "done");
  }

  /** A new movie's last frame is its author's to design, and an error has a panel of its own. */
  get hasEnded(): boolean {
    const { finished, error, firstMovie } = this.stage.player;
    return finished && !error && firstMovie.data.directorVersion !== undefined;
  }

  get ending(): { heading: string; lines: string[] } {
    const { player } = this.stage;
    if (player.time >= AT_ONCE_MS) return { heading: "The movie has ended", lines: [] };
    const missing = (this.opened.asksFor ?? []).filter((name) => !player.params.has(name.toLowerCase()));
    const wants = `It looks for parameters that it was not given: ${missing.join(", ")}.`;
    const lines = [causeOf(player), ...this.troubles, ...(missing.length > 0 ? [wants] : [])];
    return { heading: "The movie ended as soon as it began", lines };
  }

  private stateOf(engine: Engine): "loading" | "done" | Error {
    const readiness = this.engines.has(engine) ? undefined : engine.readiness(this.stage);
    if (readiness) this.engines.set(engine, "loading");
    readiness?.then(
      () => this.engines.set(engine, "done"),
      (error: Error) => this.engines.set(engine, error),
    );
    return this.engines.get(engine) ?? "loading";
  }

  /** Says whether it is news. */
  private note(text: string): boolean {
    const plain = text.replace(/ Did you mean .*/, "");
    this.troubles = [...this.troubles.filter((each) => each !== plain), plain].slice(-MOST_REASONS);
    return this.logged.size < MOST_LOGGED && this.logged.size < this.logged.add(text).size;
  }
}

function causeOf({ frame, score, movie }: Player): string {
  return frame >= score.lastFrame && !movie.data.loop
    ? `It came to its last frame, ${frame}, and no script kept it there.`
    : `A script told it to halt or quit, in frame ${frame}.`;
}
