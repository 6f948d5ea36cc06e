import type { MemberData, MemberReference, MovieData } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import type { Bytes } from "../bytes.ts";
import type { Config } from "../container/config.ts";
import { ImportError } from "../import-error.ts";
import type { MemberId } from "../score/cells.ts";
import type { ScoreContext } from "../score/score.ts";
import type { MemberRecord } from "./record.ts";
import type { StoredPicture } from "./stored-picture.ts";

/** Eight bits to a sample. A picture of one channel has a palette of red, green and blue. */
export interface PngImage {
  width: number;
  height: number;
  channels: 1 | 3 | 4;
  data: Uint8Array;
  palette?: number[][];
}

/** What a decoder may ask about its member and the movie around it. */
export interface MemberContext extends ScoreContext {
  config: Config;
  record: MemberRecord;
  /** The file beside the movie that the member links to, and its bytes if it is a Flash movie, a video or a GIF. */
  linkedName: string | undefined;
  linkedContent: Uint8Array | undefined;
  /** A chunk that the member owns. `what` names it in messages. */
  chunk(tag: string, what: string): Bytes | undefined;
  /** The 2 ** `depth` colours of a palette, as 0xrrggbb. */
  palette(id: MemberId, depth: number): readonly number[];
  tiles: NonNullable<MovieData["tiles"]>;
  /** The member that has this identity. */
  identified(identity: string): MemberReference | undefined;
  fontName(id: number): string | undefined;
  /** Counts decoded media against the import's limit, before it is made. */
  reserve(bytes: number): void;
  /** Adds a file named after the member to the folder, and returns its path. */
  save(extension: string, content: Uint8Array | string): string;
  /** The same for a bitmap, which becomes a PNG file unless the import defers its pictures. */
  savePicture(picture: StoredPicture): string;
}

export type MemberDecoder = (context: MemberContext) => MemberData;

export function checkedSize(
  { width, height }: { width: number; height: number },
  side: number = limits.side,
): { width: number; height: number } {
  if (width < 0 || height < 0) throw new ImportError("has a negative size");
  if (Math.max(width, height) > side) {
    throw new ImportError(`is ${width} by ${height} pixels; the limit is ${side} a side`);
  }
  return { width, height };
}

export function checkedPictureSize(size: { width: number; height: number }): { width: number; height: number } {
  const { width, height } = checkedSize(size, limits.pictureSide);
  if (width * height > limits.pictureArea) {
    throw new ImportError(`is ${width} by ${height} pixels; the limit is ${limits.pictureArea} pixels in all`);
  }
  return { width, height };
}
