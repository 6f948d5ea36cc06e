import type { Player } from "../../player/player.ts";
import { type Channel, held } from "../../player/sprite/channel.ts";
import { LingoObject, PRIVATE_STATE } from "../../values/index.ts";

type Scored = Exclude<keyof typeof held, "member" | "size">;

/** What ties a `Sprite` to its channel. Its terms are in the classes that extend this one. */
export abstract class SpriteBase extends LingoObject {
  readonly #player: Player;
  readonly #channel: Channel;

  /** @internal */
  constructor(player: Player, channel: Channel) {
    super();
    this.#player = player;
    this.#channel = channel;
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#player, this.#channel];
  }

  /** @internal */
  static playerOf(sprite: SpriteBase): Player {
    return sprite.#player;
  }

  /** @internal */
  static channelOf(sprite: SpriteBase): Channel {
    return sprite.#channel;
  }

  /** @notLingo */
  get ilk(): string {
    return "sprite";
  }
}

export const playerOf = (sprite: SpriteBase): Player => SpriteBase.playerOf(sprite);
export const channelOf = (sprite: SpriteBase): Channel => SpriteBase.channelOf(sprite);

export function change<K extends keyof Channel>(sprite: SpriteBase, property: K, value: Channel[K]): void {
  const channel = channelOf(sprite);
  if (channel[property] === value) return;
  channel[property] = value;
  playerOf(sprite).revision++;
}

/** Takes a property over from the score. */
export function hold<K extends Scored>(sprite: SpriteBase, property: K, value: Channel[K]): void {
  channelOf(sprite).heldByScript |= held[property];
  change(sprite, property, value);
}

export function resize(sprite: SpriteBase, width: number, height: number): void {
  const channel = channelOf(sprite);
  channel.heldByScript |= held.size;
  if (width !== channel.size?.[0] || height !== channel.size[1]) change(sprite, "size", [width, height]);
}
