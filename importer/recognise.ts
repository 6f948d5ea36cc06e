/** Director files are known by their contents: a Mac's have no extensions, and a projector's are inside it. */
import { hasNoTellingName, isDirectorFile, isMovieFile } from "./file-names.ts";
import { ImportError } from "./import-error.ts";
import { importLimits } from "./limits.ts";
import { unpackProjector } from "./projector.ts";
import { dataFork, kindOfFile, TELLING_BYTES } from "./signatures.ts";
import type { Source } from "./source.ts";

export interface Recognised {
  /** The same folder, where each Director file has an extension and is as Director saved it. */
  readonly source: Source;
  /** The movie to start with. */
  readonly name: string;
}

export async function kindOf(source: Source, name: string): Promise<ReturnType<typeof kindOfFile>> {
  return kindOfFile(await (source.readStart?.(name, TELLING_BYTES) ?? source.read(name)));
}

export async function recognise(folder: Source, chosen: string): Promise<Recognised> {
  const readers = new Map<string, () => Promise<Uint8Array>>();
  const add = (name: string, kind: "movie" | "cast", read: () => Promise<Uint8Array>): string => {
    const stem = name.replace(/\.bin$/i, "");
    const full = isDirectorFile(stem) ? stem : `${stem}${kind === "movie" ? ".dir" : ".cst"}`;
    readers.set(full, read);
    return full;
  };
  const unwrapped = async (name: string): Promise<Uint8Array> => dataFork(await folder.read(name));
  const unnamed = folder.names.filter((each) => each !== chosen && hasNoTellingName(each));
  for (const name of unnamed.slice(0, importLimits.looseFiles)) {
    const kind = await kindOf(folder, name).catch(() => undefined);
    if (kind === "movie" || kind === "cast") add(name, kind, () => unwrapped(name));
  }

  const kind = await kindOf(folder, chosen);
  let name: string | undefined = chosen;
  if (kind === "program") {
    const packed = unpackProjector(await unwrapped(chosen));
    const names = packed.map(({ name, content }) =>
      add(name, kindOfFile(content) as "movie" | "cast", async () => content),
    );
    name = names.find(isMovieFile);
  } else if (kind) {
    name = add(chosen, kind, () => unwrapped(chosen));
  }
  if (name === undefined) throw new ImportError("is a projector with no movie inside");
  const { sizeOf } = folder;
  const source: Source = {
    names: [...new Set([...readers.keys(), ...folder.names])],
    read: (each) => readers.get(each)?.() ?? (isDirectorFile(each) ? unwrapped(each) : folder.read(each)),
    onMissing: folder.onMissing,
    sizeOf: sizeOf && (async (each) => (readers.has(each) ? 0 : sizeOf(each))),
  };
  return { source, name };
}
