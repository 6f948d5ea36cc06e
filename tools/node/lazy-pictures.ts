/** Which of a movie's pictures are decoded only when they are needed. Node and a site must agree on that. */
import { plainPngHeader } from "../../runtime/members/bitmap/png.ts";
import { picturesOf } from "../../runtime/movie/source.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { readBytes } from "./read-file.ts";

/** A page loads this many at once, and then needs no decoder of its own. */
export const FEW_PICTURES = 16;

export interface LazyPicture {
  readonly file: string;
  readonly width: number;
  readonly height: number;
  readonly content: Uint8Array;
}

/** An import can be one of many movies that open each other, so even its few pictures count as many. */
export function loadsLazily({ data }: MovieFolder): boolean {
  return data.directorVersion !== undefined || picturesOf(data).size > FEW_PICTURES;
}

export function lazyPicturesOf(folder: MovieFolder): LazyPicture[] {
  if (!loadsLazily(folder)) return [];
  return [...picturesOf(folder.data).keys()].flatMap((file) => {
    if (folder.pictures?.has(file)) return [];
    const content = readBytes(folder.media.get(file) as string);
    const header = plainPngHeader(content);
    return header ? { file, width: header.width, height: header.height, content } : [];
  });
}
