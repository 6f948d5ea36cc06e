/** Puts the pictures and fonts of a movie, and of all that it goes to, into a few files. */
import { createHash } from "node:crypto";
import { ownFontsOf, pictureFileOf, picturesOf } from "../../runtime/movie/source.ts";
import { Cast } from "../../runtime/player/member/cast.ts";
import type { PackEntry } from "../../runtime/web/packs/packed-files.ts";
import { FEW_PICTURES, lazyPicturesOf, loadsLazily } from "../node/lazy-pictures.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readBytes } from "../node/read-file.ts";

const MOST_PACKS = 12;
const LEAST_PACK_BYTES = 200_000;

export interface Packs {
  readonly contents: Uint8Array[];
  /** Where each movie's files are. */
  readonly entries: Map<MovieFolder, Map<string, PackEntry>>;
}

interface MovieFile {
  readonly movie: MovieFolder;
  readonly file: string;
  readonly content: Uint8Array;
  /** Of a picture that is decoded when it is first needed. */
  readonly size: readonly [width?: number, height?: number];
  /** Where its movie first needs it, as far as the score tells. */
  readonly frame: number;
}

/**
 * The first pack holds only what the first movie's score shows in its first frame. The rest are in the order that the
 * scores come to them. Gives nothing if there are few enough files to fetch one by one.
 */
export function packsOf(movies: readonly MovieFolder[]): Packs | undefined {
  const files = movies.flatMap(filesOf);
  if (files.length <= FEW_PICTURES && !movies.some(loadsLazily)) return undefined;
  const total = files.reduce((sum, { content }) => sum + content.length, 0);
  const packBytes = Math.max(LEAST_PACK_BYTES, total / (MOST_PACKS - 1));
  const packs: Uint8Array[][] = [];
  const entries = new Map(movies.map((movie) => [movie, new Map<string, PackEntry>()]));
  // Movies that share a cast each have a copy of its pictures.
  const placed = new Map<string, [pack: number, start: number]>();
  let [filled, isInOpening] = [0, true];
  for (const { movie, file, content, size, frame } of files) {
    const hash = createHash("sha256").update(content).digest("hex");
    let place = placed.get(hash);
    if (!place) {
      const isForOpening = movie === movies[0] && frame === 1;
      if (packs.length === 0 || (!isForOpening && (isInOpening || filled >= packBytes))) {
        packs.push([]);
        [filled, isInOpening] = [0, isForOpening];
      }
      place = [packs.length - 1, filled];
      placed.set(hash, place);
      packs.at(-1)?.push(content);
      filled += content.length;
    }
    entries.get(movie)?.set(file, [...place, content.length, ...size]);
  }
  return { contents: packs.map((pack) => Buffer.concat(pack)), entries };
}

function filesOf(movie: MovieFolder): MovieFile[] {
  const frames = firstFramesOf(movie);
  const lazy = new Map(lazyPicturesOf(movie).map((picture) => [picture.file, picture]));
  const files = new Set([...ownFontsOf(movie.data).map(({ file }) => file), ...picturesOf(movie.data).keys()]);
  return [...files]
    .map((file): MovieFile => {
      const picture = lazy.get(file);
      const content = picture?.content ?? readBytes(movie.media.get(file) as string);
      const size = picture ? ([picture.width, picture.height] as const) : ([] as const);
      return { movie, file, content, size, frame: frames.get(file) ?? Number.MAX_SAFE_INTEGER };
    })
    .sort((a, b) => a.frame - b.frame);
}

function firstFramesOf({ data }: MovieFolder): Map<string, number> {
  const cast = new Cast({ data, pictures: new Map() });
  const frames = new Map(ownFontsOf(data).map(({ file }) => [file, 1]));
  for (const {
    member,
    frames: [first],
  } of data.score) {
    const shown = member === undefined ? undefined : cast.get(member).data;
    const file = shown && shown.type !== "empty" && pictureFileOf(shown);
    if (file) frames.set(file, Math.min(first, frames.get(file) ?? first));
  }
  return frames;
}
