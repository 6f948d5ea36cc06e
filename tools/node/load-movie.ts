import type { Image } from "@napi-rs/canvas";
import { lazyRaster, pngPixels, translucentPng } from "../../runtime/members/bitmap/png.ts";
import type { Movie } from "../../runtime/movie/movie.ts";
import type { Raster } from "../../runtime/movie/raster.ts";
import { allMembers, picturesOf, scriptClasses } from "../../runtime/movie/source.ts";
import { followReplacedMethods } from "../../runtime/player/scripts/handlers.ts";
import { painter } from "../../runtime/render/renderer.ts";
import { readDataFile } from "./data-files.ts";
import { InputError } from "./input-error.ts";
import { lazyPicturesOf } from "./lazy-pictures.ts";
import { type CounterSource, loadScripts } from "./load-scripts.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { type OpenOptions, openMovie } from "./open-movie.ts";
import { readBytes } from "./read-file.ts";
import { addFont, nodePlatform, skia } from "./screenshot.ts";

const STRIP_PIXELS = 1 << 20;

/** Loads a movie for `new Player(movie)`. Throws an `InputError` that gives the place of any fault. */
export async function loadMovie(path: string, options?: OpenOptions): Promise<Movie> {
  const importing = (folder: MovieFolder): MovieFolder => {
    const movies = new Map([...(folder.movies ?? [])].map(([name, other]) => [name, importing(other)]));
    return { ...folder, movies, importScript };
  };
  return loadFolder(importing(await openMovie(path, { ...options, defersPictures: true })));
}

let importScript: MovieFolder["importScript"];

/**
 * Has `loadMovie` get a movie's TypeScript from a test runner, as `(path) => import(path)` in a set-up file does. A test
 * that imports a class then meets that same class in the movie.
 */
export function importScriptsWith(load: (path: string) => Promise<Record<string, unknown>>): void {
  importScript = load;
  followReplacedMethods();
}

export async function loadFolder(folder: MovieFolder, counterFor?: CounterSource): Promise<Movie> {
  const { data, media } = folder;
  const { scripts, ...hooks } = await loadScripts(folder, counterFor);
  const pictures = new Map(folder.pictures);
  for (const { file, width, height, content } of lazyPicturesOf(folder))
    pictures.set(
      file,
      lazyRaster(file, width, height, () => pngPixels(content)),
    );
  for (const [file, hasAlpha] of picturesOf(data))
    if (!pictures.has(file)) pictures.set(file, await loadPicture(media.get(file) as string, hasAlpha));
  for (const member of allMembers(data)) {
    if (member.type === "font" && member.file) addFont(media.get(member.file) as string, member.metrics?.family);
  }
  const movies = new Map<string, Movie>();
  for (const [name, other] of folder.movies ?? []) movies.set(name, await loadFolder(other, counterFor));
  const readFile = (path: string): string | undefined => readDataFile(folder, path);
  return {
    data,
    pictures,
    sounds: media,
    scripts: scriptClasses(scripts),
    movies,
    readFile,
    paint: painter(nodePlatform),
    ...hooks,
  };
}

export async function loadPicture(file: string, hasAlpha = false): Promise<Raster> {
  const content = readBytes(file);
  try {
    return (hasAlpha && translucentPng(content)) || rasterOf(await skia().loadImage(content));
  } catch {
    throw new InputError(file, "This picture is damaged.");
  }
}

function rasterOf(image: Image): Raster {
  const { width, height } = image;
  // In strips, so that a large picture is not in memory three times over.
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const surface = skia().createCanvas(width, rows).getContext("2d");
  const data = new Uint8ClampedArray(width * height * 4);
  for (let top = 0; top < height; top += rows) {
    surface.clearRect(0, 0, width, rows);
    surface.drawImage(image, 0, -top);
    data.set(surface.getImageData(0, 0, width, Math.min(rows, height - top)).data, top * width * 4);
  }
  return { width, height, data };
}
