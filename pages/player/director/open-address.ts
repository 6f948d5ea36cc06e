/** Opens a Director file on a web server. */
import { loadMovie } from "exitframe/web";
import { linkedType } from "../../../importer/linked-types.ts";
import type { Link } from "../../../importer/source.ts";
import type { Movie } from "../../../runtime/movie/movie.ts";
import { DownloadError } from "../../../runtime/web/download.ts";
import { looping, type Opened, openBuilt, type Screen } from "../opening.ts";
import { Asking } from "./asking.ts";
import type { Prepared } from "./prepared.ts";
import { Reader } from "./reader.ts";
import { recall, remember } from "./remembered.ts";
import { Reviver } from "./revive.ts";
import { type Tried, WebFolder } from "./web-folder.ts";

/** A cast's members may link to more files, and those link to none. */
const MOST_ROUNDS = 3;
/** Of the pictures or sounds that are fetched along with the first one. */
const MOST_ALONG = 100;

interface Remembered {
  readonly prepared: Prepared;
  readonly tried: readonly Tried[];
  readonly asked: readonly string[];
}

/** Plays the first of `addresses` that is there. */
export async function openAddress(
  addresses: readonly URL[],
  allowed: readonly string[],
  screen: Screen,
): Promise<Opened> {
  if (location.protocol === "file:")
    throw new Error("A browser will not play this from a folder on your disk. Put the folder on a web server.");
  const reader = new Reader();
  screen.signal.addEventListener("abort", () => reader.close());
  const [folder, earlier] = await firstThere(addresses, allowed, screen, reader);
  const asked = new Set(earlier?.asked);
  const isUnchanged = earlier !== undefined && (await folder.isAsBefore(earlier.tried));
  const keep = (): void =>
    void remember(folder.movie.href, { prepared, tried: [...folder.tried.values()], asked: [...asked] });
  let prepared = isUnchanged ? earlier.prepared : await readFolder(folder, asked, reader);
  const reviver = new Reviver(screen.signal);

  async function fetchFile(link: Link): Promise<Movie | undefined> {
    const path = await folder.seek(link);
    if (path) {
      // A game that plays one sound from a file will play others, and each would hold it up.
      const along = prepared.names.filter((name) => linkedType(name) === linkedType(path)).slice(0, MOST_ALONG);
      const others = await Promise.all(along.map((address) => folder.seek({ ...link, address })));
      for (const each of [path, ...others]) if (each) asked.add(each);
      prepared = await readFolder(folder, asked, reader);
    }
    keep();
    return path === undefined ? undefined : looping(await loadMovie(reviver.sourceOf(prepared.movie)));
  }

  const asking = new Asking(folder, screen, fetchFile);
  const movie = await openBuilt(reviver.sourceOf(prepared.movie), screen);
  if (!isUnchanged) setTimeout(keep);
  // A loader's `id` depends on the movies that it has gone to so far.
  const storageName = prepared.savesItself ? undefined : `at:${folder.movie.pathname}`;
  return {
    ...prepared,
    movie: asking.watched(movie),
    get keys() {
      return prepared.keys;
    },
    options: { ...asking.options, storageName },
    onMount: (stage) => Object.assign(asking, { stage }),
  };
}

async function firstThere(
  [address, ...others]: readonly URL[],
  allowed: readonly string[],
  screen: Screen,
  reader: Reader,
): Promise<[WebFolder, Remembered | undefined]> {
  if (!address) throw new Error("The page does not say which movie to play.");
  const folder = new WebFolder(address, allowed);
  screen.wait({ parts: folder.progress });
  const recalling = recall<Remembered>(address.href);
  void recalling.then((earlier) => earlier || screen.signal.aborted || reader.warmUp());
  try {
    await folder.fetchStart();
    return [folder, await recalling];
  } catch (error) {
    if (others.length === 0 || !((error as Error).cause instanceof DownloadError)) throw error;
    return firstThere(others, allowed, screen, reader).catch(() => Promise.reject(error));
  }
}

/** Fetches the casts and the other files that it links to, which must be there before it starts. */
async function readFolder(folder: WebFolder, asked: ReadonlySet<string>, reader: Reader): Promise<Prepared> {
  for (let round = 1; ; round++) {
    const { files, start } = folder;
    const known = files.size;
    const links = await reader.do("links", { files, start, asked: [...asked] });
    if (round < MOST_ROUNDS) await Promise.all(links.map((link) => folder.seek(link)));
    if (files.size === known) return reader.do("openLatest");
  }
}
