/** What scripts call, and the headless player. */
import "./members/index.ts";

export * from "./lingo/index.ts";
export { findEmpty, newMember } from "./members/new-member.ts";
export { puppetTransition } from "./members/transition/puppet.ts";
export type { MemberData, MovieData, Span, Theme } from "./movie/data.ts";
export type { Movie, ScriptClass } from "./movie/movie.ts";
export type { Raster } from "./movie/raster.ts";
export type { Host, NetRequest } from "./player/host/host.ts";
export type { Input, TimedInput } from "./player/input/input.ts";
export { formatRecording, parseRecording, type Recording } from "./player/input/recording.ts";
export { Player, type PlayerOptions } from "./player/player.ts";
export type { Waiting } from "./player/scheduler.ts";
export { ScriptError } from "./player/scripts/script-error.ts";
export type { TraceEvent } from "./player/trace.ts";
export { newObject } from "./script/action-script/new-object.ts";
export { clearGlobals, globals, voidAs } from "./script/globals.ts";
export * from "./script/host/absent.ts";
export { cursor, flushInputEvents, keyPressed, rollover } from "./script/host/devices.ts";
export {
  alert,
  announce,
  beep,
  externalEvent,
  externalParamName,
  externalParamValue,
  getPref,
  put,
  random,
  randomVector,
  setPref,
  showGlobals,
  trace,
} from "./script/host/host.ts";
export {
  cancelIdleLoad,
  clearCache,
  finishIdleLoad,
  frameReady,
  freeBlock,
  freeBytes,
  idleLoadDone,
  preLoad,
  preLoadCast,
  preLoadMember,
  preLoadMovie,
  ramNeeded,
  unLoad,
  unLoadCast,
  unLoadMember,
  unLoadMovie,
} from "./script/host/loading.ts";
export * from "./script/host/network.ts";
export { Window } from "./script/host/stage.ts";
export { movieWindow, windowPresent } from "./script/host/windows.ts";
export { Image, image } from "./script/image/image.ts";
export { ImageMask } from "./script/image/image-mask.ts";
export { CastLib, castLib } from "./script/member/cast-lib.ts";
export { newPicture, newSound } from "./script/member/generated.ts";
export { Member, member } from "./script/member/member.ts";
export {
  abort,
  call,
  complete,
  dontPassEvent,
  pass,
  sendAllSprites,
  sendSprite,
  stopEvent,
} from "./script/messaging.ts";
export {
  delay,
  go,
  goLoop,
  goNext,
  goPrevious,
  halt,
  label,
  marker,
  pause,
  play,
  playDone,
  puppetTempo,
  quit,
  resume,
  startTimer,
  updateStage,
  wait,
  waitIfDrawn,
  waitIfPolled,
} from "./script/navigation.ts";
export { puppetPalette } from "./script/puppet-palette.ts";
export * from "./script/score-recording.ts";
export { Behavior, MovieScript, ParentScript, rawNew, Script } from "./script/script.ts";
export { puppetSound, SoundChannel, sound, soundBusy, ticksToMilliseconds } from "./script/sound/sound.ts";
export { constrainH, constrainV, puppetSprite, Sprite, sprite, spriteBox, zoomBox } from "./script/sprite/sprite.ts";
export { channel, SpriteChannel } from "./script/sprite/sprite-channel.ts";
export { TextRange, textRange } from "./script/text/text-range.ts";
export { the } from "./script/the/the.ts";
export { Timeout, timeout } from "./script/timeout.ts";
export { FileIO, getNthFileNameInFolder } from "./script/xtras/file-io.ts";
export { XmlNode, XmlParser } from "./script/xtras/xml-parser.ts";
export { closeXLib, openXLib, xObject, xtra } from "./script/xtras/xtras.ts";
export {
  Color,
  char,
  item,
  LingoError,
  LingoSymbol,
  List,
  line,
  list,
  Point,
  PropList,
  paletteIndex,
  point,
  propList,
  Rect,
  rect,
  rgb,
  symbol,
  type Value,
  Vector,
  vector,
  withChar,
  withItem,
  withLine,
  withWord,
  word,
} from "./values/index.ts";
