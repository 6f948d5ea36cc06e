import { running } from "../../player/running.ts";
import { LingoDate, List, list, PropList, propList, type Rect, symbol, type Value } from "../../values/index.ts";
import { definedGlobals } from "../host/host.ts";
import { MEMORY } from "../host/loading.ts";
import { moviePath } from "../host/own-folder.ts";
import { stageWindow, type Window } from "../host/stage.ts";
import { SettingTerms } from "./settings.ts";

const PLATFORM = "Windows,32";

/** The properties that come from the host and the machine. None of them tells a script about the real computer. */
export abstract class HostTerms extends SettingTerms {
  /** "Projector", unless the host says "Plugin" or "Author". */
  get runMode(): string {
    return running().options.runMode ?? "Projector";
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

  /** A gigabyte, on every machine. */
  get memorySize(): number {
    return MEMORY;
  }

  /** The `#name` of each plug-in. */
  get xtraList(): List<PropList> {
    return new List(["FileIO", ...Object.keys(running().options.xtras ?? {})].map((name) => propList({ name })));
  }

  /** `the number of xtras`. */
  get xtraCount(): number {
    return this.xtraList.count;
  }

  /** The stage's window. */
  get stage(): Window {
    return stageWindow();
  }

  /** The movie's window, which is the stage. */
  get window(): Window {
    return stageWindow();
  }

  /** The stage, which is the only window. */
  get activeWindow(): Window {
    return stageWindow();
  }

  /** The stage, which is the only window. */
  get frontWindow(): Window {
    return stageWindow();
  }

  /** Empty: there are no movies in windows. */
  get windowList(): List {
    return new List([]);
  }

  /** One screen, the size of the stage. */
  get deskTopRectList(): List<Rect> {
    return list(stageWindow().rect);
  }

  /** Today, with the `seconds` since midnight. The host gives the date that the movie starts on. */
  get systemDate(): LingoDate {
    const now = wallClock();
    const today = new LingoDate(now.getUTCFullYear(), now.getUTCMonth() + 1, now.getUTCDate());
    today.seconds = Math.floor(now.getTime() / 1000) % 86_400;
    return today;
  }

  /** Such as "1/31/00". */
  get date(): string {
    return written({ dateStyle: "short" });
  }

  /** The same as `date`. */
  get shortDate(): string {
    return this.date;
  }

  /** Such as "Mon, Jan 31, 2000". */
  get abbrDate(): string {
    return written({ weekday: "short", month: "short", day: "numeric", year: "numeric" });
  }

  /** Such as "Monday, January 31, 2000". */
  get longDate(): string {
    return written({ dateStyle: "full" });
  }

  /**
   * Such as "1:30 PM".
   * @polls
   */
  get time(): string {
    return written({ timeStyle: "short" });
  }

  /** The same as `time`. */
  get shortTime(): string {
    return this.time;
  }

  /** The same as `time`. */
  get abbrTime(): string {
    return this.time;
  }

  /**
   * Such as "1:30:24 PM".
   * @polls
   */
  get longTime(): string {
    return written({ timeStyle: "medium" });
  }
}

/** The wall clock's reading, held as UTC so that no time zone changes it. */
function wallClock(): Date {
  const { options, time } = running();
  return new Date(Date.parse(`${options.date ?? "2000-01-01T00:00:00"}Z`) + time);
}

function written(format: Intl.DateTimeFormatOptions): string {
  // Some machines put a narrow space before "PM".
  return wallClock()
    .toLocaleString("en-US", { ...format, timeZone: "UTC" })
    .replace(/\s/g, " ");
}
