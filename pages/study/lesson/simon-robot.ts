import { type Movie, Player, type Recording, ScriptError, sprite } from "exitframe";

/** Why a version of Simon does not do what was asked. */
export class Refusal extends Error {}

export interface Flash {
  readonly light: number;
  readonly onAt: number;
  offAt?: number;
}

const longestWaitMs = 60_000;

/** Plays Simon as a person does: it watches the lights, and knows nothing of the scripts' variables. */
export class SimonRobot {
  readonly player: Player;
  /** The pattern that was last shown. */
  flashes: Flash[] = [];

  constructor(movie: Movie, seed: number) {
    this.player = new Player(movie, { seed });
    this.player.valueState.mostTurns = 50_000_000;
    this.player.observe((event) => {
      if (event.kind === "frame" && event.marker === "play") this.flashes = [];
      if (event.kind !== "member" || this.player.marker !== "play" || event.channel > 3) return;
      const last = this.flashes.at(-1);
      if (event.member.endsWith(" on")) this.flashes.push({ light: event.channel, onAt: event.t });
      else if (last?.light === event.channel) last.offAt ??= event.t;
    });
  }

  get pattern(): number[] {
    return this.flashes.map(({ light }) => light);
  }

  /** A light that is not the pattern's first. */
  get wrongLight(): number {
    return ((this.pattern[0] ?? 0) % 3) + 1;
  }

  get recording(): Recording {
    return this.player.recording;
  }

  wait(milliseconds: number): void {
    this.#attempt(() => this.player.advance(milliseconds));
  }

  waitFor(marker: string): void {
    for (let waited = 0; this.player.marker !== marker; waited += 100) {
      if (waited >= longestWaitMs)
        throw new Refusal(`The movie never came to "${marker}". It is at frame ${this.player.frame}.`);
      this.wait(100);
    }
  }

  /** Presses a sprite, and lets go over it or over the corner of the stage. */
  click(channel: number, { slidesOff = false } = {}): void {
    this.wait(300);
    this.#attempt(() => this.player.input({ kind: "down", sprite: channel }));
    this.wait(200);
    this.#attempt(() => this.player.input(slidesOff ? { kind: "up", x: 5, y: 440 } : { kind: "up", sprite: channel }));
  }

  start(): void {
    if (this.player.marker === "end") this.click(4);
    this.waitFor("start");
    this.click(5);
    this.waitFor("repeat");
  }

  /** Repeats the pattern, and watches the next one. */
  winRound(): void {
    const { pattern } = this;
    for (const light of pattern) this.click(light);
    this.wait(100);
    if (this.player.marker === "end")
      throw new Refusal(`The game ended in round ${pattern.length}, although every click was right.`);
    this.waitFor("repeat");
    if (this.pattern.length !== pattern.length + 1 || pattern.some((light, index) => light !== this.pattern[index])) {
      throw new Refusal(
        `After [${pattern.join(", ")}] came [${this.pattern.join(", ")}]. Each round should add one light.`,
      );
    }
  }

  isLit(channel: number): boolean {
    return this.player.run(() => sprite(channel).member.name.endsWith(" on"));
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      const [place] = error.places;
      throw new Refusal(`A script failed${place ? ` at line ${place.line} of ${place.file}` : ""}: ${error.message}`);
    }
  }
}
