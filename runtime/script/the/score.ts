import { limits } from "../../movie/limits.ts";
import { copyOf } from "../../player/effects.ts";
import type { FrameEdits } from "../../player/playhead.ts";
import { running } from "../../player/running.ts";
import { scriptOf } from "../../player/scripts/scripts.ts";
import { LingoError, PropList, toBoolean, toInteger, toText } from "../../values/index.ts";
import { Member } from "../member/member.ts";

/** The properties of the playhead, and of the frame that it is in. */
export abstract class ScoreTerms {
  /**
   * The playhead's frame.
   * @range count
   */
  get frame(): number {
    return running().frame;
  }

  /** The marker on the playhead's frame, or 0. */
  get frameLabel(): string | number {
    return running().marker ?? 0;
  }
  set frameLabel(name: string | number) {
    frameEdits("frameLabel").marker = toText(name);
  }

  /** Frames a second. */
  get frameTempo(): number {
    return running().playhead.tempo.rate;
  }
  set frameTempo(rate: number) {
    frameEdits("frameTempo").rate = toInteger(rate);
  }

  /**
   * The number of the movie's last frame.
   * @range count
   */
  get lastFrame(): number {
    return running().score.lastFrame;
  }

  /** The number of the last sprite channel. */
  get lastChannel(): number {
    return running().movie.data.lastChannel ?? limits.channels;
  }

  /** The markers' names, a line each. */
  get labelList(): string {
    return running()
      .score.markers.map(({ name }) => `${name}\r`)
      .join("");
  }

  /** The markers' names, by frame. */
  get markerList(): PropList {
    return new PropList(running().score.markers.map(({ name, frame }) => [frame, name]));
  }

  /** While it is on, the stage goes on showing the sprites as they were. Outside score recording, it goes off with the frame. */
  get updateLock(): boolean {
    return running().effects.locked !== undefined;
  }
  set updateLock(locked: boolean) {
    const player = running();
    player.effects.locked = toBoolean(locked) ? (player.effects.locked ?? player.displayList().map(copyOf)) : undefined;
    player.revision++;
  }

  /** The number, as in `puppetTransition`, of the frame's transition, or 0. */
  get frameTransition(): number {
    return running().score.transitionAt(running().frame)?.transitionType ?? 0;
  }
  set frameTransition(transition: Member | number) {
    frameEdits("frameTransition").transition = Member.slotOf(running(), transition).fullNumber;
  }

  /** Whether `pause` is holding the playhead. */
  get pauseState(): boolean {
    return running().playhead.tempo.paused;
  }

  /**
   * The number of the frame's script, or 0.
   * @range any
   */
  get frameScript(): number {
    const { channels, cast } = running();
    const [first] = channels.frame.span?.behaviors ?? [];
    return first === undefined ? 0 : cast.get(scriptOf(first)).fullNumber;
  }
  set frameScript(script: Member | number) {
    frameEdits("frameScript").script = Member.slotOf(running(), script).fullNumber;
  }

  /**
   * The number of the score's sound in channel 1, or 0.
   * @range any
   */
  get frameSound1(): number {
    return scoreSound(1);
  }
  set frameSound1(sound: Member | number) {
    frameEdits("frameSound1").sounds.set(1, Member.slotOf(running(), sound).fullNumber);
  }

  /**
   * The number of the score's sound in channel 2, or 0.
   * @range any
   */
  get frameSound2(): number {
    return scoreSound(2);
  }
  set frameSound2(sound: Member | number) {
    frameEdits("frameSound2").sounds.set(2, Member.slotOf(running(), sound).fullNumber);
  }

  /**
   * The number of the palette member that is in force, or -1 for one of Director's own.
   * @range any
   */
  get framePalette(): number {
    return running().palettes.member?.fullNumber ?? -1;
  }
  set framePalette(palette: Member | number) {
    frameEdits("framePalette").palette = Member.slotOf(running(), palette).fullNumber;
  }
}

function scoreSound(channel: number): number {
  const { score, cast, frame } = running();
  const span = score.sounds.at(channel, frame);
  return span ? cast.get(span.member).fullNumber : 0;
}

function frameEdits(term: string): FrameEdits {
  const { frameEdits } = running().playhead;
  if (!frameEdits) throw new LingoError(`the ${term} can be set only between beginRecording and endRecording.`);
  return frameEdits;
}
