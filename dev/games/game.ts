/** What we expect of a real game, and where its files are. The games themselves are not ours to keep. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { filesUnder } from "../../tools/lingo/sources.ts";
import { JsonFile } from "../../tools/node/json-file.ts";
import { readRecording } from "../../tools/node/recording-file.ts";

const check = z.union([
  z.strictObject({ member: z.string(), matches: z.string().describe("A regular expression for its text.") }),
  z.strictObject({ lingo: z.string().describe("An expression that must be true.") }),
]);

const expectation = z.strictObject({
  title: z.string(),
  repository: z.string().regex(/^[^/]+\/[^/]+$/, "expected OWNER/NAME"),
  commit: z.string(),
  file: z.string(),
  ms: z.int().min(1).describe("How long to play."),
  means: z.string().describe("What passing shows, in a sentence."),
  markers: z.array(z.string()).default([]).describe("That the playhead comes to, in this order."),
  movies: z.array(z.string()).default([]).describe("That it goes to, in this order."),
  checks: z.array(check).default([]).describe("That hold at the end."),
});

export type Check = z.infer<typeof check>;

export interface Game extends z.infer<typeof expectation> {
  readonly name: string;
  readonly recording: Recording;
}

export function gameNames(home: string): string[] {
  const files = readdirSync(join(home, "expectations")).filter((file) => file.endsWith(".json"));
  return files.map((file) => file.slice(0, -".json".length)).sort();
}

export function recordingFile(home: string, name: string): string {
  return join(home, "recordings", `${name}.txt`);
}

export function readGame(home: string, name: string): Game {
  const { value } = new JsonFile(join(home, "expectations", `${name}.json`), expectation);
  return { ...value, name, recording: readRecording(recordingFile(home, name)) };
}

/** In a checkout named after its repository, or else anywhere in the folder, by the ending of its path. */
export function findGame(folder: string, { repository, file }: Pick<Game, "repository" | "file">): string | undefined {
  const checkouts = [repository.replace(/^.*\//, ""), repository, repository.replace("/", "+"), ""];
  const direct = checkouts.map((checkout) => join(folder, checkout, file)).find((path) => existsSync(path));
  const deep = direct ? undefined : filesUnder(folder).find((path) => path.endsWith(`/${file}`));
  return direct ?? (deep && join(folder, deep));
}
