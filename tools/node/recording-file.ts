import { parseRecording, type Recording, RecordingError } from "../../runtime/player/input/recording.ts";
import { InputError } from "./input-error.ts";
import { readText } from "./read-file.ts";

export function readRecording(file: string): Recording {
  try {
    return parseRecording(readText(file));
  } catch (error) {
    throw error instanceof RecordingError ? new InputError(file, error.message, error.line, error.column) : error;
  }
}
