/** A Flash movie's variables and objects, as Lingo holds them. */
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { ANY_TERM, LingoObject, PRIVATE_STATE, symbol, toText, type Value } from "../../values/index.ts";
import { type FlashPlayback, type FlashValue, NO_VALUE, playbackOf } from "./playback.ts";

export const ROOT = "_level0";

/** Takes "score", "clip.score", "/clip:score", "_root.score" or "_global.score". */
export function pathOf(name: string): string {
  if (/^_(level\d|global)/i.test(name)) return name;
  const inRoot = name.replace(/^_root\b/i, "").replace(/^[./:]+/, "");
  return inRoot === "" ? ROOT : `${ROOT}.${inRoot.replace(/[/:]+/g, ".")}`;
}

export function forFlash(value: Value): FlashValue {
  if (typeof value !== "object") return value;
  const plain = value.valueOf();
  return typeof plain === "number" && !(value instanceof LingoObject) ? plain : toText(value);
}

export function textOf(answer: string): string | undefined {
  return /^(undefined|null):/.test(answer) ? undefined : answer.slice(answer.indexOf(":") + 1);
}

/** A reference to an object in a sprite's Flash movie. Its properties and methods are the object's own. */
export class FlashObject extends LingoObject {
  #playback: FlashPlayback;
  readonly #sprite: number;
  readonly #path: string;

  private constructor(playback: FlashPlayback, sprite: number, path: string) {
    super();
    [this.#playback, this.#sprite, this.#path] = [playback, sprite, path];
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#playback];
  }
  set [PRIVATE_STATE](state: [FlashPlayback]) {
    [this.#playback] = state;
  }

  static read(channel: Channel, player: Player, path: string, asText: boolean): Value {
    return new FlashObject(playbackOf(channel, player), channel.number, path).#value(asText);
  }

  /** @notLingo */
  get ilk(): string {
    return "object";
  }

  /** @internal */
  [ANY_TERM](key: string): object {
    const [playback, sprite, name] = [this.#playback, this.#sprite, toText(symbol(key))];
    const path = `${this.#path}.${name}`;
    return {
      get: (): Value => new FlashObject(playback, sprite, path).#value(false),
      set: (value: Value): void => playback.set(path, forFlash(value)),
      value: (...args: Value[]): Value =>
        literalOf(
          playback.ask(sprite, `${path}()`, NO_VALUE, (engine) => engine.call(this.#path, name, args.map(forFlash))),
        ),
    };
  }

  #value(asText: boolean): Value {
    const path = this.#path;
    const guess = path === ROOT ? `movieclip:${ROOT}` : NO_VALUE;
    const answer = this.#playback.ask(this.#sprite, path, guess, (engine) => engine.get(path));
    if (asText) return textOf(answer);
    return /^(object|movieclip|function):/.test(answer) ? this : literalOf(answer);
  }
}

export function literalOf(answer: string): Value {
  if (answer.startsWith("boolean:")) return answer.endsWith("true");
  return answer.startsWith("number:") ? Number(textOf(answer)) || 0 : textOf(answer);
}
