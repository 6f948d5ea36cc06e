import type { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { durationOf, type Playback, type Sequence, soundOf, type Voice } from "../../player/sound/sound-channels.ts";
import { PropList, propList, symbol, toNumber, type Value } from "../../values/index.ts";
import { Member } from "../member/member.ts";

/** One sound in a channel's queue. Times are milliseconds into the sound. */
export interface Entry {
  readonly member: CastMember;
  readonly startTime: number;
  readonly endTime: number;
  /** 0 is for ever. */
  readonly loopCount: number;
  readonly loopStartTime: number;
  readonly loopEndTime: number;
  /** 1 is the sound's own pitch. */
  readonly rate: number;
  readonly given: PropList;
}

export function memberToPlay(player: Player, which: Value): CastMember {
  return (typeof which === "string" && player.cast.findSound(which)) || Member.slotOf(player, which);
}

/** A member, or a property list with `#member` and times. There is none for a list with no member. */
export function entryOf(player: Player, which: Value): Entry | undefined {
  const given = which instanceof PropList ? which : propList({ member: which });
  const named = given.getaProp(symbol("member"));
  if (named === undefined) return undefined;
  const member = soundOf(memberToPlay(player, named), player);
  const duration = durationOf(member);
  const number = (name: string, otherwise: number): number => toNumber(given.getaProp(symbol(name)) ?? otherwise);
  const between = (low: number, value: number, high: number): number => Math.max(low, Math.min(value, high));
  const startTime = between(0, number("startTime", 0), duration);
  const endTime = between(startTime, number("endTime", 0) || duration, duration);
  const loopEndTime = between(startTime, number("loopEndTime", 0) || endTime, endTime);
  const loopStartTime = between(0, number("loopStartTime", startTime), loopEndTime);
  const loops = member.data.type === "sound" && member.data.loop;
  // A loop shorter than a millisecond would never let the clock move on.
  const loopCount = loopEndTime - loopStartTime < 1 ? 1 : Math.max(0, number("loopCount", loops ? 0 : 1));
  const rate = 2 ** (between(-24, number("rateShift", 0), 24) / 12);
  return { member, startTime, endTime, loopCount, loopStartTime, loopEndTime, rate, given };
}

/** A channel's queue. What it is playing depends only on the clock, however often it is asked. */
export class PlayList implements Sequence {
  queue: Entry[] = [];
  /** What is playing or paused. */
  current: Entry | undefined;
  /** The passes still to come after this one. */
  loopsLeft = 0;
  /** Where in its sound a paused channel is. */
  pausedAt: number | undefined;
  /** How long it had played by then. */
  elapsedAtPause = 0;

  constructor(
    private readonly player: Player,
    private readonly voice: Voice,
  ) {}

  start(entry: Entry | undefined, time = this.player.scheduler.now): Playback | undefined {
    [this.current, this.pausedAt] = [entry, undefined];
    this.loopsLeft = entry ? (entry.loopCount || Number.POSITIVE_INFINITY) - 1 : 0;
    this.voice.begunAt = time;
    if (entry) this.voice.started.push(entry.member);
    return this.from(entry?.startTime ?? 0, time);
  }

  /** Plays the current sound from a position to the end of this pass. */
  from(position: number, time = this.player.scheduler.now): Playback | undefined {
    if (!this.current) return undefined;
    const { member, rate, endTime, loopStartTime, loopEndTime } = this.current;
    const to = this.loopsLeft > 0 ? loopEndTime : endTime;
    // A whole sound that repeats for ever is left to the speaker, which can do that without a gap.
    const loop = this.loopsLeft === Number.POSITIVE_INFINITY && loopStartTime === 0 && to === durationOf(member);
    const endsAt = loop ? Number.POSITIVE_INFINITY : time + Math.max(0, to - position) / rate;
    return { member, startedAt: time, endsAt, loop, from: position, rate };
  }

  after({ endsAt }: Playback): Playback | undefined {
    if (!this.current || this.loopsLeft <= 0) return this.start(this.queue.shift(), endsAt);
    this.loopsLeft--;
    return this.from(this.current.loopStartTime, endsAt);
  }

  clear(): void {
    this.current = this.pausedAt = undefined;
    this.loopsLeft = 0;
  }
}
