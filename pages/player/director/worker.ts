/** Reads Director files away from the page, which stays responsive meanwhile. */
import { whySourceDiffers } from "../../../compiler/source-check.ts";
import { importFrom, possibleStarts, sourceOf } from "../../../importer/browser.ts";
import type { Imported, ImportOptions, Source } from "../../../importer/index.ts";
import type { Link } from "../../../importer/source.ts";
import type { FolderFiles } from "../../parts/shelf.ts";
import { prepare } from "./prepare.ts";
import type { Prepared } from "./prepared.ts";

export interface Given extends Pick<ImportOptions, "asked" | "takesGuesses" | "params"> {
  /** By their paths. */
  readonly files: ReadonlyMap<string, Blob>;
  readonly start: string;
}

/** `used` are the paths of the files that it was made from. */
export type Opened = Prepared & { readonly used: readonly string[] };

function importGiven(
  { start, asked, takesGuesses, params }: Given,
  source: Source,
  defersPictures = false,
): Promise<Imported> {
  return importFrom(source, start, { asked, takesGuesses, params, defersPictures, distrust: whySourceDiffers });
}

/** The last import of `links`, which is often the one that is wanted. */
let latest: Imported | undefined;

const jobs = {
  starts: (files: Given["files"]): Promise<string[]> => possibleStarts(sourceOf(files)),

  /** The whole movie folder, as `import` writes it. */
  import: (given: Given): Promise<Imported> => importGiven(given, sourceOf(given.files)),

  async open(given: Given): Promise<Opened> {
    const [source, used] = [sourceOf(given.files), new Set<string>()];
    const read: Source["read"] = (path) => used.add(path) && source.read(path);
    const imported = await importGiven(given, { ...source, read }, true);
    // A web page may have been read only for its parameters.
    const isNeeded = (path: string): boolean =>
      !/\.html?$/i.test(path) || imported.taken.some((each) => path.endsWith(each));
    return { ...prepare(imported), used: [...used].filter(isNeeded) };
  },

  /** The files that it links to, and was not given. */
  async links(given: Given): Promise<Link[]> {
    const links: Link[] = [];
    latest = await importGiven(given, { ...sourceOf(given.files), onMissing: (link) => links.push(link) }, true);
    return links;
  },

  openLatest: (): Prepared => prepare(latest as Imported),

  openFolder: (files: FolderFiles): Prepared => prepare({ files }),
};

export type Jobs = typeof jobs;

self.onmessage = async ({ data: [name, given] }: MessageEvent<[keyof Jobs, never]>): Promise<void> => {
  try {
    postMessage({ result: await jobs[name](given) });
  } catch (error) {
    const { name: kind, message } = error as Error;
    postMessage({ failure: error instanceof DOMException ? `The browser could not read that (${kind}).` : message });
  }
};

postMessage("started");
