import type { DirectorFile } from "projectorrays/node";
import { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { type Config, decodeConfig } from "./config.ts";
import { repairs } from "./repairs.ts";
import { type Survey, survey } from "./survey.ts";

type Library = Pick<DirectorFile, "getChunk" | "dumpScripts" | "destroy">;
export type Decompiled = ReturnType<Library["dumpScripts"]>["casts"][number]["scripts"][number];

/** `DirectorFile.read` of projectorrays, whose entry point differs between Node and browsers. */
export type ReadContainer = (data: Uint8Array) => Promise<Library>;

/** The owner of the chunks that belong to the movie as a whole, and of a Director 4 movie's one cast. */
export const movieOwner = 1024;

/** An open Director file: numbered chunks, each of which belongs to the movie, a cast or a member. */
export class Container {
  readonly config: Config;
  readonly #library: Library;
  readonly #survey: Survey;
  readonly #owned = new Map<string, number>();
  #scripts: ReturnType<Library["dumpScripts"]>["casts"] | undefined;

  static async open(data: Uint8Array, read: ReadContainer): Promise<Container> {
    const contents = survey(data);
    for (const attempt of repairs(data, contents)) {
      const library = await read(attempt).catch(unlessUnreadable);
      if (!library) continue;
      try {
        return new Container(library, contents);
      } catch (error) {
        library.destroy();
        throw error;
      }
    }
    throw new ImportError("is damaged: its casts cannot be read");
  }

  private constructor(library: Library, contents: Survey) {
    this.#library = library;
    this.#survey = contents;
    this.config = decodeConfig(this.#first(["DRCF", "VWCF"], "header"));
    const keys = new Bytes(this.#first(["KEY*"], "index").data, "index", contents.littleEndian);
    for (let index = 0; index < keys.u32(8); index++) {
      const key = keys.slice(12 + index * 12, 12);
      if (contents.chunks.get(key.u32(0))?.tag === key.tag(8)) this.#owned.set(key.tag(8) + key.u32(4), key.u32(0));
    }
  }

  /** `what` names the chunk in messages. */
  chunk(tag: string, id: number, what: string): Bytes {
    const entry = this.#survey.chunks.get(id);
    const data = entry?.place?.length === 0 ? new Uint8Array() : entry && this.#library.getChunk(tag, id)?.data;
    if (!data) throw new ImportError(`has a damaged ${what}`);
    return new Bytes(data, what);
  }

  owned(tag: string, owner: number, what: string): Bytes | undefined {
    const id = this.#owned.get(tag + owner);
    return id === undefined ? undefined : this.chunk(tag, id, what);
  }

  /** The owner of the first chunk of this kind, which in a cast file is its one cast. */
  firstOwner(tag: string): number | undefined {
    const key = [...this.#owned.keys()].find((candidate) => candidate.startsWith(tag));
    return key === undefined ? undefined : Number(key.slice(4));
  }

  /** Decompiles on first use, so a file that kept its source text never pays for it. */
  decompiled(castName: string, memberNumber: number): Decompiled | undefined {
    try {
      this.#scripts ??= this.#library.dumpScripts().casts;
    } catch {
      this.#scripts = [];
    }
    const casts = this.#scripts;
    const cast = casts.length === 1 ? casts[0] : casts.find(({ name }) => this.decodeRaw(name) === castName);
    return cast?.scripts.find((script) => script.memberId === memberNumber);
  }

  /** The library returns text with one character for each byte of the file. */
  decodeRaw(text: string): string {
    return this.config.decode(Uint8Array.from(text, (character) => character.charCodeAt(0)));
  }

  close(): void {
    this.#library.destroy();
  }

  #first(tags: string[], what: string): Bytes {
    for (const [id, { tag }] of this.#survey.chunks) if (tags.includes(tag)) return this.chunk(tag, id, what);
    throw new ImportError(`is damaged: it has no ${what}`);
  }
}

function unlessUnreadable(error: unknown): undefined {
  const refused = error instanceof Error && error.message === "Failed to read DirectorFile";
  if (!refused && !(error instanceof WebAssembly.RuntimeError)) throw error;
}
