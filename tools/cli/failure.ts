import { InputError } from "../node/input-error.ts";
import { causeOf } from "../node/system-error.ts";

/** A movie's text must not drive the terminal that shows it. Lingo's RETURN becomes a new line. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

/** Prints a fault, with no stack trace, and sets the exit status to 1. */
export function reportFailure(error: unknown): void {
  const { message = String(error), path } = error as NodeJS.ErrnoException;
  const problem = `This cannot be read or written: ${causeOf(error) ?? message}.`;
  console.error(printable(path === undefined ? message : new InputError(path, problem).message));
  process.exitCode = 1;
}
