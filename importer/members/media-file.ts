/** Pictures and sounds that Director kept, or linked to, as ordinary files. They are checked, not converted. */

import { ImportError } from "../import-error.ts";
import { checkedPictureSize } from "./context.ts";
import { pictureHeader } from "./picture-file.ts";

/** Returns how many pixels it has. */
export function checkPictureFile(content: Uint8Array): number {
  const { width = 0, height = 0, fault } = pictureHeader(content);
  checkedPictureSize({ width, height });
  if (fault) throw new ImportError(`has a picture that ${fault}`);
  return width * height;
}

/** In milliseconds, or nothing if the file is damaged. */
export async function soundFileDuration(content: Uint8Array, path: string): Promise<number | undefined> {
  const { parseBuffer } = await import("music-metadata");
  const metadata = await parseBuffer(content, { path }, { duration: true }).catch(() => undefined);
  const seconds = metadata?.format.duration;
  return seconds === undefined || !Number.isFinite(seconds) ? undefined : Math.round(seconds * 1000);
}
