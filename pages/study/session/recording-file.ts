import { formatRecording, parseRecording, type Recording, type TimedInput } from "exitframe";
import { RecordingError } from "../../../runtime/player/input/recording.ts";
import { type HaltCommand, isHaltCommand } from "./run.ts";

/** A recording longer than this would hold the page up while it was replayed. */
const LONGEST_MS = 2 * 60 * 60 * 1000;

/** The movie's title and the step of a halt's command are in comments, so that whatever reads an input file reads this. */
export function recordingFile(recording: Recording, title: string): string {
  const { inputs } = recording;
  const lines = formatRecording(recording).trimEnd().split("\n");
  const first = lines.length - inputs.length;
  for (const [index, input] of inputs.entries()) {
    if (isHaltCommand(input)) lines[first + index] += ` -- before step ${input.step}`;
  }
  return `${lines.join("\n")}\n-- movie ${title.replace(/\s+/g, " ").trim()}\n`;
}

/** Gives the title of the movie that it was made in too, if it says. Throws an error that starts with its place. */
export function readRecordingFile(name: string, text: string): { recording: Recording; title?: string } {
  try {
    const recording = parseRecording(text);
    const last = recording.inputs.at(-1);
    if (!last) throw new Error("It has no clicks or keys, so there is nothing to replay.");
    if (last.t > LONGEST_MS) throw new Error("A recording can be two hours long at most.");
    return {
      recording: { ...recording, inputs: withSteps(recording.inputs, text) },
      title: /^-- movie (.*)/m.exec(text)?.[1]?.trim(),
    };
  } catch (error) {
    const place = error instanceof RecordingError ? `:${error.line}:${error.column}` : "";
    throw new Error(`${name}${place}: ${(error as Error).message}`);
  }
}

/** Gives each command the step that its line's comment names. */
function withSteps(inputs: readonly TimedInput[], text: string): TimedInput[] {
  const commands = text
    .split(/\r\n?|\n/)
    .filter((line) => /command/i.test(line))
    .flatMap((line) => {
      const [input] = parseRecording(line).inputs;
      const step = /-- before step (\d+)\s*$/.exec(line)?.[1];
      if (input?.kind !== "command") return [];
      return step === undefined ? input : ({ ...input, step: Number(step) } satisfies HaltCommand);
    })
    .sort((a, b) => a.t - b.t);
  let next = 0;
  return inputs.map((input) => (input.kind === "command" && commands[next++]) || input);
}
