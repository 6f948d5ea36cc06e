/** A site's icon and preview picture, for an owner who has drawn none. */
import type { Canvas, Image } from "@napi-rs/canvas";
import type { MemberData, MovieData } from "../../runtime/movie/data.ts";
import { scriptFileOf } from "../../runtime/movie/source.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { loadFolder } from "../node/load-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { skia, stagePixels } from "../node/screenshot.ts";

export const [ICON, PREVIEW] = ["icon.png", "preview.png"];
export const ICON_SIDE = 512;
const MOST_FRAMES_TRIED = 8;
const LONGEST_SIDE = 1200;
/** Of the pixels, every so many are looked at. */
const SAMPLING = 7;

/** `play` builds a site again on each save, and its icon need not follow. */
const made = new Map<string, Promise<Map<string, Uint8Array>>>();

export function sitePictures(folder: MovieFolder): Promise<Map<string, Uint8Array>> {
  const key = JSON.stringify([folder.root, folder.data.title]);
  const pictures = made.get(key) ?? draw(folder);
  made.set(key, pictures);
  pictures.catch(() => made.delete(key));
  return pictures;
}

async function draw(folder: MovieFolder): Promise<Map<string, Uint8Array>> {
  const preview = await bestFrame(folder);
  return new Map([
    [ICON, squared(preview, ICON_SIDE, folder.data.stage.color)],
    [PREVIEW, preview.toBuffer("image/png")],
  ]);
}

/** The middle of a picture, as a square PNG file. */
export function squared(picture: Canvas | Image, side: number, color = "#ffffff"): Uint8Array {
  const canvas = skia().createCanvas(side, side);
  const surface = Object.assign(canvas.getContext("2d"), { fillStyle: color });
  const scale = side / Math.min(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  surface.fillRect(0, 0, side, side);
  surface.drawImage(picture, (side - width) / 2, (side - height) / 2, width, height);
  return canvas.toBuffer("image/png");
}

/** The first frame or marker that has much in it: often the title. Only the score is drawn, so that no script runs. */
async function bestFrame(folder: MovieFolder): Promise<Canvas> {
  const data = withoutScripts(folder.data);
  const movie = await loadFolder({ ...folder, data, scripts: new Map(), movies: new Map() });
  const marked = Object.values(folder.data.markers ?? {}).flat();
  const frames = [...new Set([1, ...marked.sort((a, b) => a - b)])].slice(0, MOST_FRAMES_TRIED);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(data.stage.width, data.stage.height));
  const stills = frames.map((frame) => {
    const spans = data.score.filter(({ frames: [first, last] }) => first <= frame && frame <= last);
    const score = spans.map(({ keyFrames: _, ...span }) => ({ ...span, frames: [1, 1] as [number, number] }));
    const player = new Player({ ...movie, data: { ...data, score } });
    try {
      player.advance(0);
    } catch (error) {
      // It is for playing the movie to report.
      if (!(error instanceof ScriptError)) throw error;
    }
    const still = stagePixels(player, { scale });
    const pixels = new Uint32Array(still.data.buffer, still.data.byteOffset, still.data.length / 4);
    let edges = 0;
    for (let at = SAMPLING; at < pixels.length; at += SAMPLING) if (pixels[at] !== pixels[at - SAMPLING]) edges++;
    return { ...still, edges };
  });
  const most = Math.max(...stills.map(({ edges }) => edges));
  const { width, height, data: pixels } = stills.find(({ edges }) => edges >= most / 2) as (typeof stills)[0];
  const canvas = skia().createCanvas(width, height);
  canvas.getContext("2d").putImageData(new (skia().ImageData)(pixels, width, height), 0, 0);
  return canvas;
}

/** Nor has it what Node would draw as a label, such as Flash. */
function withoutScripts(data: MovieData): MovieData {
  const plain = (members: readonly MemberData[] = []): MemberData[] =>
    members.map((member) => {
      const { number, name, type } = member;
      const isUnseen = /^(behavior|movieScript|parentScript|flash|video|placeholder|linkedMovie)$/.test(type);
      if (isUnseen) return { number, name, type: "bitmap" };
      const unscripted = scriptFileOf(member) ? { ...member, script: undefined } : member;
      return unscripted.type === "filmLoop" ? { ...unscripted, score: bare(unscripted.score) } : unscripted;
    });
  const bare = (score: MovieData["score"]): MovieData["score"] =>
    score.filter(({ channel }) => channel > 0).map(({ behaviors: _, ...span }) => span);
  const { format, stage, theme, directorVersion, castName, palette, palettes, tiles } = data;
  return {
    ...{ format, stage, theme, directorVersion, castName, palette, palettes, tiles, loop: true },
    cast: plain(data.cast),
    castLibs: data.castLibs?.map((library) => ({ ...library, members: plain(library.members) })),
    score: bare(data.score),
  };
}
