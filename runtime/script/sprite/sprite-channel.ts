import { LingoObject, type Point, PRIVATE_STATE } from "../../values/index.ts";
import type { Member } from "../member/member.ts";
import { type Sprite, sprite } from "./sprite.ts";

/** A sprite channel, as Director MX 2004 names it. */
export class SpriteChannel extends LingoObject {
  readonly #sprite: Sprite;

  /** @internal */
  constructor(shown: Sprite) {
    super();
    this.#sprite = shown;
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#sprite];
  }

  /** @notLingo */
  get ilk(): string {
    return "channel";
  }

  /** Its number. */
  get number(): number {
    return this.#sprite.spriteNum;
  }

  /** The name of the sprite in it. */
  get name(): string {
    return this.#sprite.name;
  }
  set name(name: string) {
    this.#sprite.name = name;
  }

  /** The sprite in it. */
  get sprite(): Sprite {
    return this.#sprite;
  }

  /** Whether it is a puppet. */
  get scripted(): boolean {
    return this.#sprite.puppet;
  }

  /** Makes it a puppet, perhaps with a member and a place. */
  makeScriptedSprite(member?: Member, loc?: Point): void {
    this.#sprite.puppet = true;
    if (member !== undefined) this.#sprite.member = member;
    if (loc !== undefined) this.#sprite.loc = loc;
  }

  /** Hands it back to the score. */
  removeScriptedSprite(): void {
    this.#sprite.puppet = false;
  }
}

/** A sprite channel, from 1 to 1,000, or by its name. */
export function channel(which: number | string): SpriteChannel {
  return new SpriteChannel(sprite(which));
}
