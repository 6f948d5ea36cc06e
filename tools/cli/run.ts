import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseRecording, type Recording, RecordingError } from "../../runtime/player/input/recording.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import { loadMovie } from "../node/load-movie.ts";
import type { OpenOptions } from "../node/open-movie.ts";
import { readText } from "../node/read-file.ts";
import { screenshot } from "../node/screenshot.ts";
import { printable } from "./failure.ts";

interface RunOptions extends OpenOptions {
  readonly seed?: number;
  readonly frames?: number;
  readonly ms?: number;
  readonly input?: string;
  readonly trace?: string;
  readonly screenshot?: string;
}

/** A frame that lasts this long on the movie's clock, with no input to come, is never going to end. */
const LONGEST_FRAME_MS = 2 * 60 * 60 * 1000;
const TRACE_BATCH = 1000;

export async function run(path: string, options: RunOptions): Promise<void> {
  const recording = options.input === undefined ? { inputs: [] } : readRecording(options.input);
  const lastInput = recording.inputs.at(-1)?.t;
  const frames = options.frames ?? (options.ms === undefined && lastInput === undefined ? 1 : undefined);
  const player = new Player(await loadMovie(path, options), {
    ...recording,
    seed: options.seed ?? recording.seed,
    frames,
    onPut: (line) => console.log(printable(line)),
    onWarning: (text) => console.error(printable(`${displayPath(path)}: warning: ${text}`)),
  });
  const endTrace = options.trace === undefined ? undefined : writeTrace(player, options.trace);
  try {
    player.advance(options.ms ?? (frames === undefined ? (lastInput ?? 0) : 0));
    if (frames !== undefined) playOut(player, lastInput ?? 0, path);
    else if (options.ms === undefined) player.advance(Math.ceil(1000 / (player.playhead.tempo.rate || 1)));
    if (options.screenshot !== undefined) writeFileSync(inFolder(options.screenshot), screenshot(player));
    player.stop();
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    throw error.places.length > 0 ? new Error(error.report) : new InputError(path, error.report);
  } finally {
    endTrace?.();
  }
}

function playOut(player: Player, lastInput: number, path: string): void {
  while (!player.finished) {
    const [{ framesLeft }, from] = [player.playhead, player.time];
    player.advance(LONGEST_FRAME_MS);
    if (player.finished || player.playhead.framesLeft !== framesLeft || from < lastInput) continue;
    const advice = "Give it --input, or play for a set time with --ms.";
    throw new InputError(path, `Frame ${player.frame} is waiting for something that never comes. ${advice}`);
  }
}

function readRecording(file: string): Recording {
  try {
    return parseRecording(readText(file));
  } catch (error) {
    throw error instanceof RecordingError ? new InputError(file, error.message, error.line, error.column) : error;
  }
}

/** Returns the function that ends the file. */
function writeTrace(player: Player, file: string): () => void {
  const descriptor = openSync(inFolder(file), "w");
  const lines: string[] = [];
  const flush = (): void => writeFileSync(descriptor, lines.splice(0).join(""));
  player.observe((event) => {
    // Messages that nothing handles would be most of the file.
    if (event.kind !== "message" && lines.push(`${JSON.stringify(event)}\n`) === TRACE_BATCH) flush();
  });
  return () => {
    flush();
    closeSync(descriptor);
  };
}

function inFolder(file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  return file;
}
