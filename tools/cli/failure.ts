import { tmpdir } from "node:os";
import { InputError } from "../node/input-error.ts";
import { isTemporary } from "../node/scratch.ts";
import { causeOf, noRoomForScratch } from "../node/system-error.ts";

/** A movie's text must not drive the terminal that shows it. Lingo's RETURN becomes a new line. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

/** Prints a fault, with no stack trace, and sets the exit status to 1. */
export function reportFailure(error: unknown): void {
  console.error(printable(messageOf(error)));
  process.exitCode = 1;
}

function messageOf(error: unknown): string {
  const { message = String(error), path } = error as NodeJS.ErrnoException;
  const cause = causeOf(error);
  const noRoom = cause !== undefined && noRoomForScratch(error);
  if (noRoom && path === undefined)
    return `A file cannot be written: ${cause}. Free some room on the disk of the output, or of ${tmpdir()}.`;
  if (path === undefined) return message;
  if (noRoom && isTemporary(path)) return noRoom.message;
  return new InputError(path, `This cannot be read or written: ${cause ?? message}.`).message;
}
