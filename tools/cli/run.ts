import { closeSync, openSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseScript } from "../../compiler/syntax/parse.ts";
import { anonymousHandler } from "../../compiler/syntax/tree.ts";
import { mergeParams } from "../../importer/params.ts";
import type { Movie } from "../../runtime/movie/movie.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { isLingoFile, readLingo } from "../lingo/sources.ts";
import { warnOfLosses } from "../node/beside.ts";
import { noteDataFiles } from "../node/data-files.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import { loadFolder } from "../node/load-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { prepareFile, writing } from "../node/output.ts";
import { playFor } from "../node/play-for.ts";
import { hideProgress, showProgress, withProgress } from "../node/progress.ts";
import { readRecording } from "../node/recording-file.ts";
import { placeText, runningLine } from "../node/running-line.ts";
import { screenshot } from "../node/screenshot.ts";
import { writeOutput } from "../node/write-folder.ts";
import { printable } from "./failure.ts";

interface RunOptions extends OpenOptions {
  readonly seed?: number;
  readonly frames?: number;
  readonly ms?: number;
  readonly input?: string;
  readonly trace?: string;
  readonly screenshot?: string;
  readonly keepGoing?: boolean;
}

/** A frame that lasts this long on the movie's clock, with no input to come, is never going to end. */
const LONGEST_FRAME_MS = 2 * 60 * 60 * 1000;
const TRACE_BATCH = 1000;
const MOST_ERRORS = 1000;

export function run(path: string, options: RunOptions): Promise<void> {
  return withProgress(() => play(path, options));
}

function print(text: string, write = console.error): void {
  hideProgress();
  write(printable(text));
}

async function play(path: string, options: RunOptions): Promise<void> {
  const recording: Recording = options.input === undefined ? { inputs: [] } : readRecording(options.input);
  const lastInput = recording.inputs.at(-1)?.t;
  const frames = options.frames ?? (options.ms === undefined && lastInput === undefined ? 1 : undefined);
  const folder = await openMovie(path, { ...options, defersPictures: true });
  warnOfLosses(path);
  const movie = await loadFolder(folder);
  prepareOutputs(folder, options);
  warnOfLooseStatements(path, folder, movie);
  const player = new Player(movie, {
    ...recording,
    seed: options.seed ?? recording.seed,
    params: mergeParams(recording.params, options.params),
    frames,
    onScriptError: options.keepGoing ? printOnce(path) : undefined,
    onPut: (line) => print(line, console.log),
    onWarning: (text) => {
      const line = runningLine(movie);
      print(`${line ? placeText(line) : displayPath(path)}: warning: ${text}`);
    },
  });
  const endTrace = options.trace === undefined ? undefined : writeTrace(player, options.trace);
  try {
    try {
      const ms = options.ms ?? (frames === undefined ? (lastInput ?? 0) : 0);
      await playFor(player, ms, (played) => showProgress("Playing", played, ms));
      if (frames !== undefined) await playOut(player, frames, lastInput ?? 0, path);
      else if (options.ms === undefined) player.advance(Math.ceil(1000 / (player.playhead.tempo.rate || 1)));
    } finally {
      if (options.screenshot !== undefined) writeOutput(options.screenshot, screenshot(player));
    }
    player.stop();
  } catch (error) {
    throw error instanceof ScriptError ? new Error(describe(error, path)) : error;
  } finally {
    endTrace?.();
  }
}

/** Someone who tries a line of Lingo in a file would otherwise see nothing happen. */
function warnOfLooseStatements(path: string, { encoding }: MovieFolder, { scripts }: Movie): void {
  if (!isLingoFile(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  // The script is read again only to find the place.
  if (![...scripts.values()].some((script) => anonymousHandler in script || anonymousHandler in script.prototype))
    return;
  const loose = parseScript(readLingo(path, encoding)).handlers.find(({ name }) => name.text === anonymousHandler);
  if (!loose) return;
  const advice =
    'A movie script does not run statements outside a handler. Put them between "on startMovie" and "end".';
  print(`${displayPath(path)}:${loose.name.line}:${loose.name.column}: warning: ${advice}`);
}

async function playOut(player: Player, frames: number, lastInput: number, path: string): Promise<void> {
  while (!player.finished) {
    const [{ framesLeft }, from] = [player.playhead, player.time];
    await playFor(player, LONGEST_FRAME_MS, () => showProgress("Playing", frames - player.playhead.framesLeft, frames));
    if (player.finished || player.playhead.framesLeft !== framesLeft || from < lastInput) continue;
    const advice = "Give it --input, or play for a set time with --ms.";
    throw new InputError(path, `Frame ${player.frame} is waiting for something that never comes. ${advice}`);
  }
}

/** In the usual form, led by the script's line or else by the movie. */
function describe(error: ScriptError, path: string): string {
  return error.places.length > 0 ? error.report : new InputError(path, error.report).message;
}

/** A script that fails in every frame is reported once. */
function printOnce(path: string): (error: ScriptError) => void {
  const printed = new Set<string>();
  return (error) => {
    const report = describe(error, path);
    const [headline = ""] = report.split("\n", 1);
    if (printed.has(headline) || printed.size === MOST_ERRORS) return;
    printed.add(headline);
    print(report);
  };
}

/** Returns the function that ends the file. */
function writeTrace(player: Player, file: string): () => void {
  const descriptor = openSync(file, "w");
  const lines: string[] = [];
  // Thrown from inside the player, a fault of the disk would be taken for the movie's.
  let fault: unknown;
  const flush = (): void => {
    const text = lines.splice(0).join("");
    try {
      if (!fault) writing(file, () => writeFileSync(descriptor, text));
    } catch (error) {
      fault = error;
    }
  };
  player.observe((event) => {
    // Messages that nothing handles would be most of the file.
    if (event.kind !== "message" && lines.push(`${JSON.stringify(event)}\n`) === TRACE_BATCH) flush();
  });
  return () => {
    flush();
    closeSync(descriptor);
    if (fault) throw fault;
  };
}

function prepareOutputs(folder: MovieFolder, { trace, screenshot: picture }: RunOptions): void {
  if (trace !== undefined && picture !== undefined && resolve(trace) === resolve(picture)) {
    throw new InputError(trace, "The trace and the screenshot cannot be one file.");
  }
  noteDataFiles(folder);
  for (const file of [trace, picture]) if (file !== undefined) prepareFile(file);
}
