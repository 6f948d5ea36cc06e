import { limits } from "../../movie/limits.ts";
import { CastMember } from "../../player/member/cast.ts";
import { running } from "../../player/running.ts";
import { describe, LingoError, spend, toInteger, toText, type Value, Vector } from "../../values/index.ts";
import { FILE_PREFIX, save } from "./saving.ts";

/** Shockwave allowed 64 kB for each preference. */
const LONGEST_PREF = 65_536;
const MOST_PREFS = 256;
const BEEP = { type: "sound", name: "beep", tone: { frequency: 880, ms: 120 } } as const;

/** Prints to the Message window. */
export function put(...values: Value[]): void {
  print(values.map(describe).join(" "));
}

function print(text: string): void {
  const player = running();
  spend(1000);
  player.options.onPut?.(`-- ${text}`);
  if (player.observed) player.report({ kind: "put", text });
}

/** Prints to the Message window, as `put` does. */
export function trace(...values: Value[]): void {
  put(...values);
}

export function definedGlobals(): [name: string, value: Value][] {
  return running()
    .globals.entries()
    .filter(([, value]) => value !== undefined);
}

/** Prints each global variable to the Message window. */
export function showGlobals(): void {
  for (const [name, value] of definedGlobals()) print(`${name} = ${describe(value)}`);
}

/** An integer from 1 to `limit`, or between two limits. It follows `the randomSeed`. */
export function random(limit: number, upTo?: number): number {
  const generator = running().random;
  if (upTo === undefined) return generator.next(toInteger(limit));
  return toInteger(limit) - 1 + generator.next(toInteger(upTo) - toInteger(limit) + 1);
}

/** A vector of length 1 in a random direction. It follows `the randomSeed`. */
export function randomVector(): Vector {
  const share = (): number => (random(1 << 24) - 1) / (1 << 24);
  const [z, turn] = [2 * share() - 1, 2 * Math.PI * share()];
  const radius = Math.sqrt(1 - z * z);
  return new Vector(radius * Math.cos(turn), radius * Math.sin(turn), z);
}

/** A text that `setPref` kept, or VOID. */
export function getPref(name: string): string | undefined {
  return running().prefs.get(toText(name).toLowerCase());
}

/** Keeps a text on the visitor's device. If that has no room, `getPref` still gives the earlier text. */
export function setPref(name: string, value: Value): void {
  const player = running();
  const [key, text] = [toText(name).toLowerCase(), toText(value)];
  const count = (): number => [...player.prefs.keys()].filter((each) => !each.startsWith(FILE_PREFIX)).length;
  const isTooMany = !player.prefs.has(key) && (key.startsWith(FILE_PREFIX) ? player.prefs.size : count()) >= MOST_PREFS;
  if (isTooMany || Math.max(key.length, text.length) > LONGEST_PREF) {
    throw new LingoError(`A movie may keep ${MOST_PREFS} preferences of ${LONGEST_PREF} characters each.`);
  }
  save(player.host ?? player, key, text);
}

/** A value that the host page gave the movie, by name or position, or VOID. */
export function externalParamValue(which: string | number): string | undefined {
  const { params } = running();
  return typeof which === "string" ? params.get(which.toLowerCase()) : [...params.values()][toInteger(which) - 1];
}

/** The name of a value that the host page gave the movie, by position, or VOID. */
export function externalParamName(which: string | number): string | undefined {
  const names = [...running().params.keys()];
  return typeof which === "string" ? names.find((name) => name === which.toLowerCase()) : names[toInteger(which) - 1];
}

/** Hands a text to the host page. It is never run as code. */
export function externalEvent(text: string): void {
  const player = running();
  if (player.options.onExternalEvent) player.options.onExternalEvent(toText(text));
  else player.warn("externalEvent has no host to hear it.");
}

/** Shows a message: in a dialog on a page, and as a warning when headless. */
export function alert(message: Value): void {
  running().alerts.alert(toText(message));
}

/** Sounds a short tone, once, in the last sound channel. */
export function beep(_times?: number): void {
  const { sounds, cast } = running();
  sounds.play(sounds.get(limits.soundChannels), new CastMember(cast.library(1), 0, BEEP));
}

/** Says something to a screen reader that the stage shows only as a picture or a sound. Not in Director. */
export function announce(text: string): void {
  const player = running();
  player.announcement = { text: toText(text) };
  if (player.observed) player.report({ kind: "announce", text: player.announcement.text });
}
