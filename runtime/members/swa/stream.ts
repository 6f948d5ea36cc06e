import type { MemberOf } from "../../movie/data.ts";
import { limits } from "../../movie/limits.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import type { Playback, Voice } from "../../player/sound/sound-channels.ts";
import { durationOf, FULL_VOLUME } from "../../player/sound/sound-channels.ts";
import { linkedSound } from "../../script/host/own-folder.ts";

/** The numbers that `the state of member` gives. */
export const states = { stopped: 0, preloaded: 2, playing: 3, paused: 4, done: 5, error: 9 } as const;

/** A Shockwave audio member's playing. Its sound is one of the movie's own files, so it has arrived already. */
export class Stream {
  /** 0 is the highest that is free. */
  soundChannel = 0;
  private level = FULL_VOLUME;
  private settled: number = states.stopped;
  private pausedAt = 0;
  private heard: { readonly voice: Voice; readonly playback: Playback } | undefined;

  constructor(
    private readonly player: Player,
    private readonly member: CastMember,
  ) {}

  get sound(): CastMember | undefined {
    const { data, title } = this.member;
    return linkedSound(this.player, (data as MemberOf<"swa">).url ?? "", title);
  }

  get state(): number {
    return this.settled === states.playing && !this.current ? states.done : this.settled;
  }

  get position(): number {
    const { current, sound } = this;
    if (current) return this.player.sounds.position(current.playback);
    return this.state === states.done && sound ? durationOf(sound) : this.pausedAt;
  }

  /** It goes on from there if it is playing, and otherwise when it next plays. */
  seek(ms: number): void {
    const wasPlaying = this.current !== undefined;
    this.current?.voice.stop();
    this.pausedAt = Math.max(0, ms);
    if (wasPlaying) this.play();
  }

  get volume(): number {
    return this.level;
  }
  set volume(level: number) {
    this.level = Math.max(0, Math.min(level, FULL_VOLUME));
    if (this.current) this.current.voice.volume = this.level;
  }

  preload(): CastMember | undefined {
    const { sound, member } = this;
    if (!sound) this.player.warn(`Member "${member.title}" streams a sound that is not among the movie's files.`);
    if (!sound || this.state === states.stopped) this.settled = sound ? states.preloaded : states.error;
    return sound;
  }

  play(): void {
    const sound = !this.current && this.preload();
    if (!sound) return;
    const { sounds } = this.player;
    const free = sounds.voices.findLast((each) => !sounds.isBusy(each))?.number;
    const voice = sounds.get(this.soundChannel || (free ?? limits.soundChannels));
    sounds.play(voice, sound, this.pausedAt);
    [voice.puppet, voice.volume] = [true, this.level];
    [this.heard, this.settled, this.pausedAt] = [{ voice, playback: voice.playback as Playback }, states.playing, 0];
  }

  pause(): void {
    if (!this.current) return;
    const { position } = this;
    this.stop();
    [this.settled, this.pausedAt] = [states.paused, position];
  }

  stop(): void {
    this.current?.voice.stop();
    [this.settled, this.pausedAt] = [states.stopped, 0];
  }

  private get current(): typeof this.heard {
    const { heard } = this;
    return heard && this.player.sounds.isBusy(heard.voice) && heard.voice.playback === heard.playback
      ? heard
      : undefined;
  }
}

export function streamOf(member: CastMember, player: Player): Stream {
  member.kindState ??= new Stream(player, member);
  return member.kindState as Stream;
}
