import { tmpdir } from "node:os";
import { getSystemErrorMap } from "node:util";
import { InputError } from "./input-error.ts";

/** The system's own words for why it refused, such as "permission denied". Nothing for any other error. */
export function causeOf(error: unknown): string | undefined {
  const { errno } = error as NodeJS.ErrnoException;
  return errno === undefined ? undefined : getSystemErrorMap().get(-Math.abs(errno))?.[1];
}

/** Why a disk took no more, if that is what happened. A bundler and ffmpeg say it only in words. */
export function lackOfRoom(error: unknown): string | undefined {
  const { message = "" } = error as Error;
  return /no space left on device|disk quota exceeded|file too large/i.exec(message)?.[0].toLowerCase();
}

/** For a fault that was met while writing temporary files. Nothing unless it is a lack of room. */
export function noRoomForScratch(error: unknown): InputError | undefined {
  const advice = "Free some room there, or set TMPDIR to a folder on another disk.";
  const cause = lackOfRoom(error);
  return cause === undefined
    ? undefined
    : new InputError(tmpdir(), `Temporary files cannot be written: ${cause}. ${advice}`);
}
