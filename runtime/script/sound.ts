import type { Player } from "../player/player.ts";
import { running } from "../player/running.ts";
import { FULL_VOLUME, type Voice } from "../player/sound-channels.ts";
import { LingoObject, PropList, symbol, toInteger, type Value } from "../values/index.ts";
import { Member } from "./member.ts";

/** One of the eight sound channels. */
export class SoundChannel extends LingoObject {
  readonly #player: Player;
  readonly #voice: Voice;

  /** @internal */
  constructor(player: Player, voice: Voice) {
    super();
    this.#player = player;
    this.#voice = voice;
  }

  /** @internal */
  get ilk(): string {
    return "instance";
  }

  /** @internal */
  override toString(): string {
    return `(sound ${this.#voice.number})`;
  }

  /** From 0 to 255. */
  get volume(): number {
    return this.#voice.volume;
  }
  set volume(volume: number) {
    this.#voice.volume = Math.max(0, Math.min(toInteger(volume), FULL_VOLUME));
  }

  /** The sound that is playing, or VOID. */
  get member(): Member | undefined {
    const { playback } = this.#voice;
    return playback && this.isBusy() ? Member.of(this.#player, playback.member) : undefined;
  }

  /** Plays a sound at once, in place of any other. */
  play(which: Member | string | number | PropList): void {
    const member = which instanceof PropList ? which.getProp(symbol("member")) : which;
    this.#player.sounds.play(this.#voice, Member.slotOf(this.#player, member));
    this.#voice.puppet = true;
  }

  /** Silences the channel. */
  stop(): void {
    this.#voice.playback = undefined;
  }

  /**
   * Whether a sound is playing.
   * @polls
   */
  isBusy(): boolean {
    return this.#player.sounds.isBusy(this.#voice);
  }
}

/** A sound channel, from 1 to 8. */
export function sound(number: number): SoundChannel {
  const player = running();
  const voice = player.sounds.get(toInteger(number));
  voice.facade ??= new SoundChannel(player, voice);
  return voice.facade as SoundChannel;
}

/** Plays a sound: `puppetSound(member)` in channel 1, or `puppetSound(channel, member)`. Member 0 stops it. */
export function puppetSound(channelOrMember: Member | string | number, member?: Member | string | number): void {
  const [number, which]: Value[] = member === undefined ? [1, channelOrMember] : [channelOrMember, member];
  const channel = sound(toInteger(number));
  if (which === 0 || (which as Value) === false) channel.stop();
  else channel.play(which as Member);
}

/**
 * Whether a sound is playing in a channel.
 * @polls
 */
export function soundBusy(channel: number): boolean {
  return sound(channel).isBusy();
}
