import { createHash } from "node:crypto";
import type { Player } from "../../runtime/player/player.ts";
import { stagePixels } from "../node/screenshot.ts";

const LOOK_EVERY_MS = 1000;
/** A preloader's spinner has no more pictures than this. */
const SPINNER_PICTURES = 12;
/** A movie that keeps to so few frames, and never opens the movie that it names, is a loader that has stalled. */
const LOADER_FRAMES = 2;

/** Watches a movie, to tell one that plays from one that stands still. */
export class Activity {
  readonly frames = new Set<string>();
  readonly #looks: { readonly t: number; readonly picture: string }[] = [];
  #lastNewFrame = 0;
  #lastAnswer = 0;

  constructor(private readonly player: Player) {
    player.observe((event) => {
      if (event.kind === "event" && /^(mouse(Down|Up)|key(Down|Up))$/i.test(event.event)) this.#lastAnswer = event.t;
      if (event.kind !== "frame") return;
      const frame = `${player.movie.data.movieName} ${event.frame}`;
      if (!this.frames.has(frame)) this.#lastNewFrame = event.t;
      this.frames.add(frame);
    });
  }

  /** Notes what the stage shows, unless it did so a moment ago. */
  look(t: number): void {
    if (t - (this.#looks.at(-1)?.t ?? -LOOK_EVERY_MS) < LOOK_EVERY_MS) return;
    const { data } = stagePixels(this.player, { scale: 0.5 });
    this.#looks.push({ t, picture: createHash("md5").update(data).digest("hex") });
  }

  /** When it came to a stand, if that was in the first third of `ms`. A game that ends later has still played. */
  stillSince(ms: number): number | undefined {
    const looks = this.#looks;
    const late = looks.filter(({ t }) => t >= ms / 3);
    if (late.length < 2) return undefined;
    const pictures = new Set(late.map(({ picture }) => picture));
    if (pictures.size === 1) return looks[looks.findLastIndex(({ picture }) => !pictures.has(picture)) + 1]?.t;
    const { movie, firstMovie } = this.player;
    const { frames = 1, movies } = movie.data;
    const isSpinning = this.frames.size < frames / 2 && pictures.size <= Math.min(SPINNER_PICTURES, late.length / 2);
    const isLoader = movie === firstMovie && movies !== undefined && this.frames.size <= LOADER_FRAMES;
    const isWaiting = this.#lastNewFrame < ms / 3 && (isLoader || (isSpinning && this.#lastAnswer < ms / 3));
    return isWaiting ? this.#lastNewFrame : undefined;
  }
}
