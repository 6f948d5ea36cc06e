/** The files beside a movie on a web server. They cannot be listed, so each is sought where a movie's words could mean. */
import pLimit from "p-limit";
import { castExtensions, isDirectorFile, movieExtensions } from "../../../importer/file-names.ts";
import { fingerprintOf } from "../../../importer/identity.ts";
import { importLimits, megabytes } from "../../../importer/limits.ts";
import type { Link } from "../../../importer/source.ts";
import { nameKey } from "../../../runtime/movie/source.ts";
import { DownloadError, type DownloadOptions, download, type Progress } from "../../../runtime/web/download.ts";
import { allowing } from "../../../runtime/web/page-host.ts";

/** A movie cannot have a server searched without end. */
const MOST_TRIES = 4000;
const AT_ONCE = 6;
/** A path from its author's disk is sought by this many of its last steps. */
const MOST_STEPS = 3;

/** A file's path for the importer, and its address. */
interface Place {
  readonly path: string;
  readonly url: string;
}

/** What was at an address: the fingerprint of a file, or nothing. */
export interface Tried extends Place {
  readonly fingerprint: string | undefined;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export class WebFolder {
  /** By their paths from the first movie's folder. */
  readonly files = new Map<string, Blob>();
  readonly tried = new Map<string, Tried>();
  /** Of the downloads since it was last emptied. */
  readonly progress: Progress[] = [];
  readonly start: string;
  private readonly base: string;
  readonly isAllowed: (url: string) => boolean;
  private readonly trying = new Map<string, Promise<void>>();
  private readonly limit = pLimit(AT_ONCE);

  /** `allowed` are the starts of other addresses that the page lets the movie reach. */
  constructor(
    readonly movie: URL,
    allowed: readonly string[],
  ) {
    this.base = new URL(".", movie).href;
    this.start = decoded(movie.pathname.replace(/.*\//, "")).replace(/[:/\\]/g, "_") || "movie";
    this.isAllowed = allowing(allowed);
  }

  /** The page itself names this one, so it may lead anywhere. */
  async fetchStart(): Promise<void> {
    const place = { path: this.start, url: this.movie.href };
    this.keep(place, await this.download(place, {}));
  }

  /** Looks again where an earlier visit did. Says whether all is as it was. */
  async isAsBefore(earlier: readonly Tried[]): Promise<boolean> {
    const places = earlier.filter(({ url }) => url === this.movie.href || this.mayFetch(url));
    await Promise.all(places.map((place) => this.try(place)));
    const isSame = ({ url, fingerprint }: Tried): boolean => this.tried.get(url)?.fingerprint === fingerprint;
    return earlier.every(isSame);
  }

  /** Whether seeking it could bring anything new. */
  isUnknown(link: Link): boolean {
    for (const { path, url } of this.placesOf(link)) {
      if (this.pathLike(path)) return false;
      if (!this.tried.has(url)) return this.tried.size < MOST_TRIES;
    }
    return false;
  }

  /** Gives its path, if it is found. */
  async seek(link: Link): Promise<string | undefined> {
    for (const place of this.placesOf(link)) {
      if (!this.pathLike(place.path) && this.tried.size < MOST_TRIES) await this.try(place);
      const found = this.pathLike(place.path);
      if (found) return found;
    }
    return undefined;
  }

  /** Where a request for text goes, if that is beside the movie. */
  addressOfText(address: string): string | undefined {
    const steps = this.ownSteps(address);
    return steps && this.urlOf(steps) + (/\?[^#]*/.exec(address)?.[0] ?? "");
  }

  private pathLike(path: string): string | undefined {
    return [...this.files.keys()].find((each) => nameKey(each) === nameKey(path));
  }

  private mayFetch(url: string): boolean {
    return url.startsWith(this.base) || this.isAllowed(url);
  }

  private urlOf(steps: readonly string[]): string {
    return this.base + steps.map((step) => encodeURIComponent(step.replace(/\p{Cs}/gu, "_"))).join("/");
  }

  /** Nothing for an address that leads out of the movie's folder. A movie is told that its own path is "/". */
  private ownSteps(address: string): string[] | undefined {
    const start = [this.base, new URL(this.base).pathname, "/"].find((each) => address.startsWith(each)) ?? "";
    const steps = stepsOf(address.slice(start.length).replace(/^@[:/\\]/, "")).filter((step) => step !== ".");
    return steps.length > 0 && steps.every(isPlain) && !/^[a-z]:\\/i.test(address) ? steps : undefined;
  }

  /** In the order that they are tried. Publishing changed a file's extension, and often its case, but not the links to it. */
  private placesOf({ address, extensions, home = "" }: Link): Place[] {
    const steps = stepsOf(address);
    const own = this.ownSteps(address);
    const ends = Array.from({ length: Math.min(MOST_STEPS, steps.length) }, (_, more) => steps.slice(-1 - more));
    const paths = [...(own ? [own] : []), ...ends].filter((path) => path.every(isPlain));
    const homes = new Set([home, ""]);
    const places = [...homes].flatMap((folder) =>
      paths.flatMap((path) =>
        this.spellings(path.join("/"), extensions).map((spelled) => ({
          path: folder + spelled,
          url: this.urlOf((folder + spelled).split("/")),
        })),
      ),
    );
    const elsewhere = URL.canParse(address, this.base) ? new URL(address, this.base).href : "";
    const name = steps.at(-1) ?? "";
    const isElsewhere = !own && isPlain(name) && !elsewhere.startsWith(this.base) && this.isAllowed(elsewhere);
    return [...(isElsewhere ? [{ path: name, url: elsewhere }] : []), ...places];
  }

  private spellings(path: string, extensions: readonly string[]): string[] {
    const stem = isDirectorFile(path) ? path.slice(0, -4) : path;
    const family = [movieExtensions, castExtensions].find((each) => each.includes(path.slice(-4).toLowerCase()));
    const endings = family ?? extensions;
    // Beside a Shockwave movie, the others are Shockwave files too.
    const like = endings[movieExtensions.indexOf(this.start.slice(-4).toLowerCase())];
    const names = [
      ...(like ? [stem + like] : []),
      ...(family || !like ? [path] : []),
      ...endings.map((end) => stem + end),
    ];
    return [...new Set(names.flatMap((name) => [name, name.toLowerCase()]))];
  }

  private try(place: Place): Promise<void> {
    const attempt = async (): Promise<void> => {
      // A redirection could lead anywhere, so it counts as no file.
      const content = await this.download(place, { redirect: "manual" }).catch((error: Error) => {
        const { status = 500 } = error.cause instanceof DownloadError ? error.cause : {};
        if (status >= 500 || status === 408 || status === 429) throw error;
      });
      // Some servers answer any address with their home page.
      const isPage = content && /^\s*<(!doctype html|html)/i.test(new TextDecoder().decode(content.subarray(0, 99)));
      this.keep(place, isPage && !/\.html?$/i.test(place.path) ? undefined : (content ?? undefined));
    };
    if (this.tried.has(place.url)) return Promise.resolve();
    const trying = this.trying.get(place.url) ?? this.limit(attempt).finally(() => this.trying.delete(place.url));
    this.trying.set(place.url, trying);
    return trying;
  }

  private keep({ path, url }: Place, content: Uint8Array<ArrayBuffer> | undefined): void {
    this.tried.set(url, { path, url, fingerprint: content && fingerprintOf(content) });
    if (content) this.files.set(path, new Blob([content]));
  }

  private async download({ path, url }: Place, options: DownloadOptions): Promise<Uint8Array<ArrayBuffer>> {
    const progress = { size: 0, received: 0 };
    this.progress.push(progress);
    const onProgress = (now: Progress): void => {
      if (Math.max(now.size, now.received) > importLimits.fileSize)
        throw new Error(`it has more than ${megabytes(importLimits.fileSize)}`);
      Object.assign(progress, now);
    };
    const credentials = url.startsWith(this.base) ? "same-origin" : "omit";
    return download(url, { ...options, credentials, onProgress }).catch((cause: Error) => {
      throw new Error(`${path} could not be loaded: ${cause.message}.`, { cause });
    });
  }
}

function stepsOf(address: string): string[] {
  return decoded(address.trim().replace(/[?#].*/s, "")).split(/[:/\\]/);
}

/** Some servers take "..;" and the like for a step upwards. */
function isPlain(step: string): boolean {
  return step !== "" && step !== "." && !step.startsWith("..");
}
