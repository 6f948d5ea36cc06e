import { translucentPng } from "../members/bitmap/png.ts";
import type { Movie } from "../movie/movie.ts";
import type { Raster } from "../movie/raster.ts";
import { type MovieSource, nameKey, picturesOf, scriptClasses } from "../movie/source.ts";
import { painter } from "../render/renderer.ts";
import { DownloadError, download } from "./download.ts";
import { loadFonts } from "./load-fonts.ts";
import { pagePlatform } from "./platform.ts";
import { openDatabase } from "./saves/database.ts";

/** Browsers refuse requests when a thousand are made at once. */
const AT_ONCE = 32;

/** Fetches a movie's pictures and fonts. Its sounds are fetched when it is first pressed. */
export async function loadMovie(source: MovieSource): Promise<Movie> {
  const saves = openDatabase();
  const pictures = new Map(source.pictures ?? (await source.packed?.load(source.data)));
  const waiting = picturesOf(source.data).entries();
  const loadEach = async (): Promise<void> => {
    for (const [file, hasAlpha] of waiting)
      if (!pictures.has(file))
        pictures.set(file, await loadPicture(file, download(source.media[file] ?? file), hasAlpha));
  };
  await Promise.all([saves, loadFonts(source), ...Array.from({ length: AT_ONCE }, loadEach)]);
  const movies = new Map<string, Movie>();
  for (const [name, other] of Object.entries(source.movies ?? {})) movies.set(name, await loadMovie(other));
  return { ...movieFrom(source), pictures, movies };
}

/** Makes a movie at once, from a source that has no pictures to load and opens no other movie. */
export function movieFrom({ media, scripts, movies: _movies, fonts: _fonts, files = {}, ...rest }: MovieSource): Movie {
  const texts = new Map(Object.entries(files));
  const readFile = (path: string): string | undefined => texts.get(nameKey(path));
  const sounds = new Map(Object.entries(media));
  return {
    ...rest,
    pictures: new Map(),
    sounds,
    scripts: scriptClasses(scripts),
    readFile,
    paint: painter(pagePlatform),
  };
}

export async function loadPicture(
  file: string,
  bytes: Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>,
  hasAlpha?: boolean,
): Promise<Raster> {
  try {
    const content = await bytes;
    const exact = hasAlpha && translucentPng(content);
    if (exact) return exact;
    const bitmap = await createImageBitmap(new Blob([content]), { colorSpaceConversion: "none" });
    const { width, height } = bitmap;
    const surface = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    surface.drawImage(bitmap, 0, 0);
    bitmap.close();
    return { width, height, data: surface.getImageData(0, 0, width, height).data };
  } catch (cause) {
    const why = cause instanceof DownloadError ? cause.message : "it is damaged";
    throw new Error(`The picture ${file} could not be loaded: ${why}.`, { cause });
  }
}
