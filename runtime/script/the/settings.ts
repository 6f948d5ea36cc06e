import { running } from "../../player/running.ts";
import { toBoolean, toInteger } from "../../values/index.ts";

const settingsOfPlayers = new WeakMap<object, Map<string, number>>();

function settings(): Map<string, number> {
  const known = settingsOfPlayers.get(running()) ?? new Map<string, number>();
  settingsOfPlayers.set(running(), known);
  return known;
}

/** Settings that tuned Director for its machine. Movies set them as they start; here they have nothing to change. */
export abstract class SettingTerms {
  /** False. Turning it on is a warning: use the study page, or `run --trace`. */
  get traceScript(): boolean {
    return false;
  }
  set traceScript(on: boolean) {
    if (toBoolean(on)) running().warn("the traceScript cannot be turned on. Use the study page, or run with --trace.");
  }

  /** Only remembered: there is nothing left to load. */
  get idleLoadMode(): number {
    return settings().get("idleLoadMode") ?? 0;
  }
  set idleLoadMode(value: number) {
    settings().set("idleLoadMode", toInteger(value));
  }

  /** Only remembered: there is nothing left to load. */
  get idleLoadPeriod(): number {
    return settings().get("idleLoadPeriod") ?? 0;
  }
  set idleLoadPeriod(value: number) {
    settings().set("idleLoadPeriod", toInteger(value));
  }

  /** Only remembered: there is nothing left to load. */
  get idleLoadTag(): number {
    return settings().get("idleLoadTag") ?? 0;
  }
  set idleLoadTag(value: number) {
    settings().set("idleLoadTag", toInteger(value));
  }

  /** Only remembered: there is nothing left to load. */
  get idleReadChunkSize(): number {
    return settings().get("idleReadChunkSize") ?? 32768;
  }
  set idleReadChunkSize(value: number) {
    settings().set("idleReadChunkSize", toInteger(value));
  }

  /** Only remembered: fields have no clipboard. */
  get editShortCutsEnabled(): number {
    return settings().get("editShortCutsEnabled") ?? 1;
  }
  set editShortCutsEnabled(value: number) {
    settings().set("editShortCutsEnabled", toInteger(value));
  }

  /** Only remembered: the browser decides what a right click is. */
  get emulateMultibuttonMouse(): number {
    return settings().get("emulateMultibuttonMouse") ?? 0;
  }
  set emulateMultibuttonMouse(value: number) {
    settings().set("emulateMultibuttonMouse", toInteger(value));
  }

  /** Only remembered: a page has no keys that quit. */
  get exitLock(): number {
    return settings().get("exitLock") ?? 0;
  }
  set exitLock(value: number) {
    settings().set("exitLock", toInteger(value));
  }

  /** Only remembered: the browser shares out the processor. */
  get cpuHogTicks(): number {
    return settings().get("cpuHogTicks") ?? 20;
  }
  set cpuHogTicks(value: number) {
    settings().set("cpuHogTicks", toInteger(value));
  }

  /** Only remembered: idle comes once a tick. */
  get idleHandlerPeriod(): number {
    return settings().get("idleHandlerPeriod") ?? 1;
  }
  set idleHandlerPeriod(value: number) {
    settings().set("idleHandlerPeriod", toInteger(value));
  }

  /** Only remembered: the browser runs the network. */
  get netThrottleTicks(): number {
    return settings().get("netThrottleTicks") ?? 15;
  }
  set netThrottleTicks(value: number) {
    settings().set("netThrottleTicks", toInteger(value));
  }

  /** Only remembered: the page places the stage. */
  get centerStage(): number {
    return settings().get("centerStage") ?? 1;
  }
  set centerStage(value: number) {
    settings().set("centerStage", toInteger(value));
  }

  /** Only remembered: the page scales the stage. */
  get fixStageSize(): number {
    return settings().get("fixStageSize") ?? 0;
  }
  set fixStageSize(value: number) {
    settings().set("fixStageSize", toInteger(value));
  }

  /** Only remembered: the stage is always in true colour. */
  get switchColorDepth(): number {
    return settings().get("switchColorDepth") ?? 0;
  }
  set switchColorDepth(value: number) {
    settings().set("switchColorDepth", toInteger(value));
  }

  /** Only remembered: there is no loading to cut short. */
  get preLoadEventAbort(): number {
    return settings().get("preLoadEventAbort") ?? 0;
  }
  set preLoadEventAbort(value: number) {
    settings().set("preLoadEventAbort", toInteger(value));
  }

  /** Only remembered: the browser shares the speakers. */
  get soundKeepDevice(): number {
    return settings().get("soundKeepDevice") ?? 1;
  }
  set soundKeepDevice(value: number) {
    settings().set("soundKeepDevice", toInteger(value));
  }

  /** Only remembered: only the movie's folder is searched. */
  get searchCurrentFolder(): number {
    return settings().get("searchCurrentFolder") ?? 1;
  }
  set searchCurrentFolder(value: number) {
    settings().set("searchCurrentFolder", toInteger(value));
  }

  /** Only remembered: all text is Unicode. */
  get romanLingo(): number {
    return settings().get("romanLingo") ?? 1;
  }
  set romanLingo(value: number) {
    settings().set("romanLingo", toInteger(value));
  }

  /** Only remembered: quads are drawn one way. */
  get useFastQuads(): number {
    return settings().get("useFastQuads") ?? 0;
  }
  set useFastQuads(value: number) {
    settings().set("useFastQuads", toInteger(value));
  }
}
