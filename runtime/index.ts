/** What scripts call, and the headless player. */
export * from "./lingo/index.ts";
export type { MemberData, MovieData, Span, Theme } from "./movie/data.ts";
export { inks } from "./movie/inks.ts";
export type { Movie, ScriptClass } from "./movie/movie.ts";
export type { Raster } from "./movie/raster.ts";
export type { Host, NetRequest } from "./player/host.ts";
export type { Input, TimedInput } from "./player/input.ts";
export { Player, type PlayerOptions } from "./player/player.ts";
export { formatRecording, parseRecording, type Recording } from "./player/recording.ts";
export type { Waiting } from "./player/scheduler.ts";
export { ScriptError } from "./player/script-error.ts";
export type { TraceEvent } from "./player/trace.ts";
export { CastLib, castLib } from "./script/cast-lib.ts";
export { cursor, flushInputEvents, keyPressed, rollover } from "./script/devices.ts";
export { puppetPalette, puppetTransition } from "./script/effects.ts";
export { FileIO, getNthFileNameInFolder } from "./script/file-io.ts";
export { newPicture, newSound } from "./script/generated.ts";
export { clearGlobals, globals } from "./script/globals.ts";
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
  setPref,
  showGlobals,
  trace,
} from "./script/host.ts";
export { Image, image } from "./script/image.ts";
export { ImageMask } from "./script/image-mask.ts";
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
} from "./script/loading.ts";
export { findEmpty, Member, member, newMember } from "./script/member.ts";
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
  goToNetMovie,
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
} from "./script/navigation.ts";
export * from "./script/network.ts";
export { Behavior, MovieScript, ParentScript, rawNew, Script } from "./script/script.ts";
export { puppetSound, SoundChannel, sound, soundBusy, ticksToMilliseconds } from "./script/sound.ts";
export { constrainH, constrainV, puppetSprite, Sprite, sprite } from "./script/sprite.ts";
export { channel, SpriteChannel } from "./script/sprite-channel.ts";
export { Window } from "./script/stage.ts";
export { TextRange, textRange } from "./script/text-range.ts";
export { the } from "./script/the.ts";
export { Timeout, timeout } from "./script/timeout.ts";
export { closeXLib, openXLib, xObject, xtra } from "./script/xtras.ts";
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
  withChar,
  withItem,
  withLine,
  withWord,
  word,
} from "./values/index.ts";
