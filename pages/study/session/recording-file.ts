import { formatRecording, parseRecording, type Recording } from "exitframe";
import { RecordingError } from "../../../runtime/player/input/recording.ts";

/** A recording longer than this would hold the page up while it was replayed. */
const LONGEST_MS = 2 * 60 * 60 * 1000;

/** The movie's title is in a comment, so that whatever reads an input file reads this. */
export function recordingFile(recording: Recording, title: string): string {
  return `${formatRecording(recording)}-- movie ${title.replace(/\s+/g, " ").trim()}\n`;
}

/** Gives the title of the movie that it was made in too, if it says. Throws an error that starts with its place. */
export function readRecordingFile(name: string, text: string): { recording: Recording; title?: string } {
  try {
    const recording = parseRecording(text);
    const last = recording.inputs.at(-1);
    if (!last) throw new Error("It has no clicks or keys, so there is nothing to replay.");
    if (last.t > LONGEST_MS) throw new Error("A recording can be two hours long at most.");
    return { recording, title: /^-- movie (.*)/m.exec(text)?.[1]?.trim() };
  } catch (error) {
    const place = error instanceof RecordingError ? `:${error.line}:${error.column}` : "";
    throw new Error(`${name}${place}: ${(error as Error).message}`);
  }
}
