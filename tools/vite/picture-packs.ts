/** Puts a movie's many pictures into a few files, in the order that its score comes to them. */
import type { PicturePack } from "../../runtime/movie/source.ts";
import { pictureFileOf } from "../../runtime/movie/source.ts";
import { Cast } from "../../runtime/player/member/cast.ts";
import { lazyPicturesOf } from "../node/lazy-pictures.ts";
import type { MovieFolder } from "../node/movie-folder.ts";

const MOST_PACKS = 12;
const LEAST_PACK_BYTES = 200_000;

export interface BuiltPack extends Pick<PicturePack, "pictures"> {
  readonly content: Uint8Array;
}

/** The first pack holds only what the score shows in its first frame. */
export function picturePacksOf(folder: MovieFolder): BuiltPack[] {
  const firstFrames = firstFramesOf(folder);
  const frameOf = ({ file }: { file: string }): number => firstFrames.get(file) ?? Number.MAX_SAFE_INTEGER;
  const pictures = lazyPicturesOf(folder).sort((a, b) => frameOf(a) - frameOf(b));
  const total = pictures.reduce((sum, { content }) => sum + content.length, 0);
  const packBytes = Math.max(LEAST_PACK_BYTES, total / (MOST_PACKS - 1));
  const packs = [pictures.filter((picture) => frameOf(picture) === 1)];
  let room = 0;
  for (const picture of pictures.slice(packs[0]?.length)) {
    if (room <= 0) {
      packs.push([]);
      room = packBytes;
    }
    packs.at(-1)?.push(picture);
    room -= picture.content.length;
  }
  return packs
    .filter((pack) => pack.length > 0)
    .map((pack) => ({
      content: Buffer.concat(pack.map(({ content }) => content)),
      pictures: pack.map(({ file, width, height, content }) => [file, width, height, content.length]),
    }));
}

function firstFramesOf({ data }: MovieFolder): Map<string, number> {
  const cast = new Cast({ data, pictures: new Map() });
  const frames = new Map<string, number>();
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
