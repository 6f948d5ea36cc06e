import { Howl, Howler } from "howler";
import { toneToWav } from "../movie/tone.ts";
import type { CastMember } from "../player/member/cast.ts";
import type { Player } from "../player/player.ts";
import { FULL_VOLUME, type Playback, type Voice } from "../player/sound/sound-channels.ts";

/** A sound that is cut off fades for this long, so that it does not click. */
const FADE_MS = 20;
/** A sound that began longer ago than this is joined part way through. */
const LATE_MS = 150;
const TOP_LEVEL = 7;
/** Ahead of their use. Decoding a game's sounds all at once would hold up its first press. */
const LOADED_AT_ONCE = 4;

interface Sounding {
  readonly playback: Playback;
  readonly howl: Howl;
  readonly id: number;
  volume: number;
  /** It starts in the middle with no panner, since one would make a mono sound quieter. */
  pan: number;
}

/** Makes howler match the player's sound channels. It follows state, not events, so pausing and rewinding just work. */
export class Speaker {
  volume = 1;
  muted = false;
  private unlocked = false;
  private unloaded: CastMember[] = [];
  private readonly howls = new Map<unknown, Howl>();
  private readonly sounding = new Map<Voice, Sounding>();
  private readonly madeAddresses: string[] = [];

  private readonly failed = new Map<unknown, CastMember>();

  constructor(private readonly tell: (text: string) => void) {}

  /** Browsers allow sound only after a press, so nothing is loaded before one. */
  unlock(player: Player): void {
    if (!this.unlocked) {
      // Howler's own unlocking and suspending would leave listeners and a timer on the page.
      Howler.autoUnlock = Howler.autoSuspend = false;
      this.unloaded = player.cast.all().reverse();
      for (let count = 0; count < LOADED_AT_ONCE; count++) this.loadNext(player);
    }
    this.unlocked = true;
    for (const [key, member] of this.failed) {
      this.howls.get(key)?.unload();
      this.howls.delete(key);
      this.howlOf(player, member);
    }
    this.failed.clear();
    if (Howler.ctx?.state === "suspended") void Howler.ctx.resume();
  }

  follow(player: Player, paused: boolean): void {
    if (!this.unlocked) return;
    const players = [player, ...player.guests];
    for (const voice of this.sounding.keys()) {
      if (!players.some(({ sounds }) => sounds.voices.includes(voice))) this.silence(voice);
    }
    for (const each of players) this.followVoices(each, player.sounds.enabled && !paused && !this.muted);
  }

  private followVoices(player: Player, audible: boolean): void {
    const { voices, level } = player.sounds;
    for (const voice of voices) {
      player.sounds.isBusy(voice);
      const playback = audible ? voice.playback : undefined;
      const volume = (this.volume * voice.volumeAt(player.scheduler.now) * level) / (FULL_VOLUME * TOP_LEVEL);
      const sounding = this.sounding.get(voice);
      if (sounding?.playback !== playback) {
        this.silence(voice);
        if (playback) this.start(player, voice, playback, volume);
      } else if (sounding && sounding.volume !== volume) {
        sounding.volume = volume;
        sounding.howl.volume(volume, sounding.id);
      }
      const current = this.sounding.get(voice);
      if (current && current.pan !== voice.pan) {
        current.pan = voice.pan;
        current.howl.stereo(voice.pan / 100, current.id);
      }
    }
  }

  destroy(): void {
    // A sound that is still loading would otherwise call back, and keep the player alive until it does.
    for (const howl of this.howls.values()) howl.off().unload();
    for (const address of this.madeAddresses.splice(0)) URL.revokeObjectURL(address);
    this.unloaded = [];
    this.howls.clear();
    this.sounding.clear();
  }

  private loadNext(player: Player): void {
    const next = (): void => this.loadNext(player);
    for (let member = this.unloaded.pop(); member; member = this.unloaded.pop()) {
      const howl = this.howlOf(player, member);
      if (howl?.state() === "loading") return void howl.once("load", next).once("loaderror", next);
    }
  }

  private start(player: Player, voice: Voice, playback: Playback, volume: number): void {
    const late = player.scheduler.now - playback.startedAt;
    const howl = this.howlOf(player, playback.member);
    // Howler would put off a sound that it cannot play yet, however late that made it. The next `follow` tries again.
    if (
      howl?.state() !== "loaded" ||
      Howler.ctx?.state === "suspended" ||
      (late > LATE_MS && !player.sounds.isBusy(voice))
    )
      return;
    const { from = 0, rate = 1, member } = playback;
    const leadIn = (member.data.type === "sound" && member.data.leadIn) || 0;
    const id = howl.play();
    howl.volume(volume, id).loop(playback.loop, id);
    const position = leadIn + (late > LATE_MS ? player.sounds.position(playback) : from);
    if (position > 0) howl.seek(position / 1000, id);
    if (rate !== 1) howl.rate(rate, id);
    this.sounding.set(voice, { playback, howl, id, volume, pan: 0 });
  }

  private silence(voice: Voice): void {
    const sounding = this.sounding.get(voice);
    if (!sounding) return;
    const { howl, id, volume } = sounding;
    this.sounding.delete(voice);
    if (volume > 0 && howl.playing(id)) howl.once("fade", () => howl.stop(id), id).fade(volume, 0, FADE_MS, id);
    else howl.stop(id);
  }

  private howlOf(player: Player, member: CastMember): Howl | undefined {
    const { data, title, wav } = member;
    if (data.type !== "sound" || !(data.file ?? data.tone ?? wav)) return undefined;
    const key = wav ?? data.tone ?? player.movie.sounds.get(data.file ?? "") ?? data.file;
    let howl = this.howls.get(key);
    if (!howl) {
      const { tone, file = "tone.wav", leadIn = 0, duration = 0 } = data;
      const bytes = tone ? toneToWav(tone) : wav?.();
      const address = bytes ? URL.createObjectURL(new Blob([bytes])) : (player.movie.sounds.get(file) ?? file);
      if (bytes) this.madeAddresses.push(address);
      howl = new Howl({
        src: address,
        // A loop must not play a Shockwave sound's padding.
        sprite: leadIn > 0 && duration > 0 ? { __default: [leadIn, duration] } : undefined,
        // Howler only asks whether the browser plays this format. The browser goes by the contents.
        format: ["wav"],
        onloaderror: (_, cause) => {
          player.warn(`The sound "${title}" could not be loaded.`);
          // Fetching again cannot mend a sound that arrived, and would not decode.
          if (/decoding/i.test(`${cause}`)) return;
          this.failed.set(key, member);
          this.tell("A sound could not be loaded. It will be tried again at your next press.");
        },
      });
      this.howls.set(key, howl);
    }
    return howl;
  }
}
