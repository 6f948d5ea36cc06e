/** Plays a game's recording, and says what fell short. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stemOf } from "../../importer/file-names.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { toBoolean } from "../../runtime/values/index.ts";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { loadMovie, screenshot } from "../../tools/node/index.ts";
import { writeFolder } from "../../tools/node/write-folder.ts";
import type { Check, Game } from "./game.ts";
import { pictureInChromium, shareThatDiffers, TOLERANCE } from "./in-chromium.ts";
import { rewoundDifference } from "./rewound.ts";

export interface ReplayOptions {
  /** Also ports the game, and compares the port's run. */
  readonly ported?: boolean;
  /** The file of its recording, if the port is to learn from it. */
  readonly learn?: string;
  /** Also plays it in Chromium, and compares the last pictures. */
  readonly chromium?: boolean;
  /** Also plays it from the study page's checkpoints, and compares those runs. */
  readonly rewound?: boolean;
  /** A folder for the stage at the end. */
  readonly shots?: string;
}

interface Run {
  readonly trace: readonly string[];
  readonly picture: Buffer;
  readonly fault: string | undefined;
}

/** Why the game fails, or nothing if it passes. */
export async function replay(
  game: Game,
  path: string,
  { ported, learn, chromium, rewound, shots }: ReplayOptions,
): Promise<string | undefined> {
  const keep = ({ picture }: Pick<Run, "picture">, name: string): void => {
    if (shots === undefined) return;
    mkdirSync(shots, { recursive: true });
    writeFileSync(join(shots, `${name}.png`), picture);
  };
  const original = await play(game, path, game.checks);
  keep(original, game.name);
  if (original.fault) return original.fault;
  if (chromium) {
    const picture = await pictureInChromium(game, path);
    keep({ picture }, `${game.name}-chromium`);
    const share = await shareThatDiffers(original.picture, picture);
    if (share > TOLERANCE.share) return `${(share * 100).toFixed(1)}% of Chromium's last picture differs from Node's`;
  }
  const afterRewinding = rewound ? await rewoundDifference(game, path) : undefined;
  if (afterRewinding || !ported) return afterRewinding;
  const port = await playPort(game, path, learn);
  keep(port, `${game.name}-ported`);
  return difference(original, port);
}

async function play(game: Game, path: string, checks: readonly Check[]): Promise<Run> {
  const player = new Player(await loadMovie(path), game.recording);
  const [trace, markers, movies]: [string[], string[], string[]] = [[], [], []];
  let fault: string | undefined;
  const stopWatching = player.observe((event) => {
    if (event.kind !== "message") trace.push(JSON.stringify(event));
    if (event.kind === "frame" && event.marker) markers.push(event.marker);
    if (event.kind === "movie") movies.push(stemOf(event.name));
    if (event.kind === "error") fault ??= `its alertHook took an error at ${event.t} ms: ${event.text}`;
  });
  try {
    player.advance(game.ms);
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    fault ??= `${error.report.split("\n")[0]} (at ${player.time} ms)`;
  }
  stopWatching();
  const picture = screenshot(player);
  fault ??= notReached("movie", game.movies.map(stemOf), movies) ?? notReached("marker", game.markers, markers);
  for (const check of checks) fault ??= failedCheck(player, check);
  return { trace, picture, fault };
}

/** A port's names are TypeScript's, so it is held to the original's trace and not to checks in Lingo. */
async function playPort(game: Game, path: string, learn: string | undefined): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), "exitframe-port-"));
  try {
    writeFolder((await portMovie(path, { learn: learn === undefined ? [] : [learn] })).files, folder);
    return await play(game, folder, []);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function notReached(kind: string, wanted: readonly string[], passed: readonly string[]): string | undefined {
  const waiting = [...wanted];
  for (const name of passed) if (name.toLowerCase() === waiting[0]?.toLowerCase()) waiting.shift();
  const last = passed.length > 0 ? `; the last was "${passed.at(-1)}"` : "";
  return waiting.length > 0 ? `it never came to the ${kind} "${waiting[0]}"${last}` : undefined;
}

function failedCheck(player: Player, check: Check): string | undefined {
  if ("lingo" in check) {
    const holds = player.run(() => toBoolean(player.movie.lingo?.value(check.lingo)));
    return holds ? undefined : `${check.lingo} is not true`;
  }
  const text = player.cast.find(check.member)?.textData?.text;
  if (text === undefined) return `there is no text member "${check.member}"`;
  if (new RegExp(check.matches).test(text)) return undefined;
  return `"${check.member}" says ${JSON.stringify(text.slice(0, 80))}, which does not match /${check.matches}/`;
}

function difference(original: Run, port: Run): string | undefined {
  const longer = original.trace.length > port.trace.length ? original.trace : port.trace;
  const at = longer.findIndex((_, index) => original.trace[index] !== port.trace[index]);
  if (port.fault) return `in the port, ${port.fault}`;
  if (at >= 0) return `the port's trace has ${port.trace[at] ?? "ended"} for ${original.trace[at] ?? "the end"}`;
  return original.picture.equals(port.picture) ? undefined : "the port ends on another picture";
}
