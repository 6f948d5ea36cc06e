/** The terms that a Flash member has, and that each of its sprites can set for itself. */
import type { MemberOf } from "../../movie/data.ts";
import { eventPassModes, playbackModes, scaleModes } from "../../movie/flash-modes.ts";
import { oneOf } from "../../script/coercions.ts";
import { change, dataOf, type MemberBase, playerOf, slotOf } from "../../script/member/member-base.ts";
import * as sprites from "../../script/sprite/sprite-base.ts";
import { type LingoSymbol, symbol, toBoolean, toInteger, toText, type Value } from "../../values/index.ts";
import { DEFAULT_FRAME_RATE } from "../placeholder/terms.ts";
import { playbackOf } from "./playback.ts";

type Settings = Partial<MemberOf<"flash">>;

function settingsOf(holder: object): Settings {
  if (!(holder instanceof sprites.SpriteBase)) return dataOf<"flash">(holder as MemberBase);
  return playbackOf(sprites.channelOf(holder), sprites.playerOf(holder)).settings;
}

function set(holder: object, settings: Settings): void {
  const isSprite = holder instanceof sprites.SpriteBase;
  const player = isSprite ? sprites.playerOf(holder) : playerOf(holder as MemberBase);
  const channels = isSprite
    ? [sprites.channelOf(holder)]
    : player.channels.sprites.filter(({ member }) => member === slotOf(holder as MemberBase));
  const playbacks = channels.map((channel) => playbackOf(channel, player));
  if (isSprite) Object.assign(playbacks[0]?.own ?? {}, settings);
  else change(holder as MemberBase, settings);
  for (const playback of playbacks) playback.retime();
  player.revision++;
}

/** A Flash movie is always smoothed, runs its actions, and takes clicks in its whole box. */
export function alreadyDoes(key: string, value: Value): boolean {
  if (key === "actionsenabled") return toBoolean(value);
  return /^(quality (auto)?high|clickmode boundingbox)$/i.test(`${key} ${toText(value)}`);
}

export abstract class FlashSettings {
  /** Whether a Flash movie is seen. */
  get imageEnabled(): boolean {
    return settingsOf(this).imageEnabled ?? true;
  }
  set imageEnabled(isOn: boolean) {
    set(this, { imageEnabled: toBoolean(isOn) });
  }

  /** Whether a Flash movie's buttons answer the mouse. */
  get buttonsEnabled(): boolean {
    return settingsOf(this).buttonsEnabled ?? true;
  }
  set buttonsEnabled(isOn: boolean) {
    set(this, { buttonsEnabled: toBoolean(isOn) });
  }

  /** The rate that a Flash movie plays at: `#normal` is its own, `#fixed` its `fixedRate`, and `#lockStep` the tempo. */
  get playBackMode(): LingoSymbol {
    return symbol(settingsOf(this).playbackMode ?? "normal");
  }
  set playBackMode(mode: LingoSymbol) {
    set(this, { playbackMode: oneOf("playback mode", mode, playbackModes) });
  }

  /** Frames a second, while its `playBackMode` is `#fixed`. At 0 it stands still. */
  get fixedRate(): number {
    return settingsOf(this).fixedRate ?? DEFAULT_FRAME_RATE;
  }
  set fixedRate(rate: number) {
    set(this, { fixedRate: Math.max(0, Math.min(toInteger(rate), 999)) });
  }

  /** How a Flash movie fits its sprite: `#showAll`, `#noBorder`, `#noScale`, or stretched by `#exactFit` or `#autoSize`. */
  get scaleMode(): LingoSymbol {
    return symbol(settingsOf(this).scaleMode ?? "autoSize");
  }
  set scaleMode(mode: LingoSymbol) {
    set(this, { scaleMode: oneOf("scale mode", mode, scaleModes) });
  }

  /** Which clicks on a Flash movie reach scripts: `#passAlways`, `#passButton`, `#passNotButton` or `#passNever`. */
  get eventPassMode(): LingoSymbol {
    return symbol(settingsOf(this).eventPassMode ?? "passAlways");
  }
  set eventPassMode(mode: LingoSymbol) {
    set(this, { eventPassMode: oneOf("event pass mode", mode, eventPassModes) });
  }

  /** Whether a Flash movie is known to have no animation. It is drawn when it changes, either way. */
  get static(): boolean {
    return settingsOf(this).static ?? false;
  }
  set static(isOn: boolean) {
    set(this, { static: toBoolean(isOn) });
  }
}
