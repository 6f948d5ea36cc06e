import { running } from "../../player/running.ts";
import type { LingoSymbol } from "../../values/index.ts";
import { List, list, PropList, propList, type Rect, symbol, toBoolean, type Value } from "../../values/index.ts";
import { definedGlobals } from "../host/host.ts";
import { MEMORY } from "../host/loading.ts";
import { findOwn, moviePath } from "../host/own-folder.ts";
import { stageWindow, type Window, windowOf, windowsOf } from "../host/stage.ts";
import { xtraNames } from "../xtras/names.ts";

const PLATFORM = "Windows,32";

/** The properties that come from the host and the machine. None of them tells a script about the real computer. */
export abstract class HostTerms {
  /** What the host says. By default, "Plugin" for a movie that came from a .dcr file, and "Projector" for any other. */
  get runMode(): string {
    const { options, firstMovie } = running();
    return options.runMode ?? (/\.dcr$/i.test(firstMovie.data.movieName ?? "") ? "Plugin" : "Projector");
  }

  /** False. Turning it on is a warning: use the study page, or `run --trace`. */
  get traceScript(): boolean {
    return false;
  }
  set traceScript(on: boolean) {
    if (toBoolean(on)) running().warn("the traceScript cannot be turned on. Use the study page, or run with --trace.");
  }

  /** The movie's folder, with a separator at its end. It is "/" unless the host gives another. */
  get moviePath(): string {
    return moviePath();
  }

  /** The same as `moviePath`. */
  get path(): string {
    return moviePath();
  }

  /** The same as `moviePath`. */
  get pathName(): string {
    return moviePath();
  }

  /** A script whose `alertHook` handler hears of each `alert` and script error, and hides it by returning true. */
  get alertHook(): Value {
    return running().alerts.hook;
  }
  set alertHook(hook: Value) {
    running().alerts.hook = hook;
  }

  /** "exitframe". */
  get applicationName(): string {
    return "exitframe";
  }

  /** The same as `moviePath`. */
  get applicationPath(): string {
    return moviePath();
  }

  /** The character between the steps of a path: "/". */
  get dirSeparator(): string {
    return "/";
  }

  /** The name of the movie's Director file, or else its title. */
  get movieName(): string {
    const { movieName, title = "" } = running().movie.data;
    return movieName ?? title;
  }

  /** The same as `movieName`. */
  get movie(): string {
    return this.movieName;
  }

  /** "Windows,32", on every machine. */
  get platform(): string {
    return PLATFORM;
  }

  /** 256, which means a Windows machine. */
  get machineType(): number {
    return 256;
  }

  /** 32: the stage is always in true colour. */
  get colorDepth(): number {
    return 32;
  }
  set colorDepth(depth: number) {
    if (depth !== 32) running().warn("the colorDepth cannot be changed: the stage is always in true colour.");
  }

  /** The version of Director whose rules apply. */
  get productVersion(): string {
    return running().rules.version.toFixed(1);
  }

  /** The same as `productVersion`. */
  get fileVersion(): string {
    return this.productVersion;
  }

  /**
   * The bytes in the Director file that the movie came from, or 0.
   * @range any
   */
  get fileSize(): number {
    return findOwn(running().firstMovie.data.fileSizes, this.movieName) ?? 0;
  }

  /**
   * Director 6's name for `fileSize`.
   * @range any
   */
  get movieFileSize(): number {
    return this.fileSize;
  }

  /** Director 8's name for `fileVersion`. */
  get movieFileVersion(): string {
    return this.fileVersion;
  }

  /** 0: a movie has no room to spare in it. */
  get movieFileFreeSize(): number {
    return 0;
  }

  /** The same as `xtraList`. */
  get movieXtraList(): List<PropList> {
    return this.xtraList;
  }

  /** "": a movie is given its settings as parameters. */
  get commandLine(): string {
    return "";
  }

  /** "": nothing is told of who made the movie, or who plays it. */
  get userName(): string {
    return "";
  }

  /** "", as `userName` is. */
  get organizationName(): string {
    return "";
  }

  /** "", as `userName` is. */
  get serialNumber(): string {
    return "";
  }

  /** True: the screen has colours. */
  get colorQD(): boolean {
    return true;
  }

  /** Director 4's name for `traceScript`. */
  get trace(): boolean {
    return this.traceScript;
  }
  set trace(on: boolean) {
    this.traceScript = on;
  }

  /** `#none`: there is no 3D. */
  get active3dRenderer(): LingoSymbol {
    return symbol("none");
  }

  /** True, since videos play. */
  get quickTimePresent(): boolean {
    return true;
  }

  /** False. */
  get videoForWindowsPresent(): boolean {
    return false;
  }

  /** The one `soundDevice`. */
  get soundDeviceList(): List<string> {
    return list("DirectSound");
  }

  /** `the number of menus`: 0, since there is no menu bar. */
  get menuCount(): number {
    return 0;
  }

  /** True: several sounds can play at once. */
  get multiSound(): boolean {
    return true;
  }

  /** True: the network commands are here. */
  get netPresent(): boolean {
    return true;
  }

  /** `#platform`, `#runMode`, `#colorDepth`, `#internetConnected` and so on. The host can replace any of them. */
  get environment(): PropList {
    const { environment, onRequest } = running().options;
    const all: Record<string, Value> = {
      shockMachine: 0,
      shockMachineVersion: "",
      platform: PLATFORM,
      runMode: this.runMode,
      colorDepth: 32,
      internetConnected: symbol(onRequest ? "online" : "offline"),
      uiLanguage: "English",
      osLanguage: "English",
      productBuildVersion: "0",
      productVersion: this.productVersion,
      ...environment,
    };
    return new PropList(Object.entries(all).map(([name, value]) => [symbol(name), value]));
  }

  /** The same as `environment`. */
  get environmentPropList(): PropList {
    return this.environment;
  }

  /** How many values the host page gave the movie. */
  get externalParamCount(): number {
    return running().params.size;
  }

  /** The global variables that have a value. */
  get globals(): PropList {
    return new PropList(definedGlobals().map(([name, value]) => [symbol(name), value]));
  }

  /** "Director". */
  get productName(): string {
    return "Director";
  }

  /** True: a movie cannot reach the computer that it plays on. */
  get safePlayer(): boolean {
    return true;
  }

  /**
   * A gigabyte, on every machine.
   * @range any
   */
  get memorySize(): number {
    return MEMORY;
  }

  /** The `#name`, `#fileName` and `#version` of each plug-in. */
  get xtraList(): List<PropList> {
    return new List(
      xtraNames().map((name) => propList({ name, fileName: `${name}.x32`, version: this.productVersion })),
    );
  }

  /** `the number of xtras`. */
  get xtraCount(): number {
    return this.xtraList.count;
  }

  /** The stage's window. */
  get stage(): Window {
    return stageWindow();
  }

  /** The window that this movie plays in. */
  get window(): Window {
    return windowOf(running());
  }

  /** The same as `the frontWindow`, which takes the keys. */
  get activeWindow(): Window {
    return this.frontWindow;
  }

  /** The window that is in front, or else the stage. */
  get frontWindow(): Window {
    return windowOf((running().host ?? running()).guests.findLast(({ isWindow, area }) => isWindow && area));
  }

  /** The windows that scripts have named. Setting it forgets those that are left out. */
  get windowList(): List<Window> {
    return new List([...windowsOf(running()).byName.values()]);
  }
  set windowList(kept: List) {
    for (const each of this.windowList.items) if (!(kept instanceof List && kept.items.includes(each))) each.forget();
  }

  /** One screen, the size of the stage. */
  get deskTopRectList(): List<Rect> {
    return list(stageWindow().sourceRect);
  }
}
