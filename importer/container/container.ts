import type { DirectorFile } from "projectorrays/node";
import { Bytes } from "../bytes.ts";
import { ImportError, orSalvage } from "../import-error.ts";
import { decodeCastList } from "./cast-list.ts";
import { decoderOf, type TextFacts } from "./character-set.ts";
import { type Config, decodeConfig } from "./config.ts";
import { type Decompiled, type DecompiledCast, scriptsOfCast } from "./decompiled.ts";
import { decodeFontMap } from "./font-map.ts";
import { repairs } from "./repairs.ts";
import { type Survey, survey } from "./survey.ts";

type Library = Pick<DirectorFile, "getChunk" | "dumpScripts" | "destroy">;

/** What a movie passes on to its linked casts, which may name no fonts of their own. */
export type Language = Pick<TextFacts, "fonts" | "fontMap" | "encoding">;

/** `DirectorFile.read` of projectorrays, whose entry point differs between Node and browsers. */
export type ReadContainer = (data: Uint8Array) => Promise<Library>;

/** The owner of the chunks that belong to the movie as a whole, and of a Director 4 movie's one cast. */
export const movieOwner = 1024;

/** An open Director file: numbered chunks, each of which belongs to the movie, a cast or a member. */
export class Container {
  readonly config: Config;
  readonly language: Language;
  readonly #library: Library;
  readonly #survey: Survey;
  readonly #owned = new Map<string, number>();
  readonly #scripts = new Map<number, Map<number, Decompiled>>();
  #decompiled: DecompiledCast[] | undefined;

  static async open(data: Uint8Array, read: ReadContainer, language: Language = {}): Promise<Container> {
    const contents = survey(data);
    for (const attempt of repairs(data, contents)) {
      const library = await read(attempt).catch(unlessUnreadable);
      if (!library) continue;
      try {
        return new Container(library, contents, language);
      } catch (error) {
        library.destroy();
        throw error;
      }
    }
    throw new ImportError("is damaged: its casts cannot be read");
  }

  private constructor(library: Library, contents: Survey, language: Language) {
    this.#library = library;
    this.#survey = contents;
    const keys = new Bytes(this.#first(["KEY*"], "index").data, "index", contents.littleEndian);
    for (let index = 0; index < keys.u32(8); index++) {
      const key = keys.slice(12 + index * 12, 12);
      if (contents.chunks.get(key.u32(0))?.tag === key.tag(8)) this.#owned.set(key.tag(8) + key.u32(4), key.u32(0));
    }
    const fonts = this.#owners("Fmap").flatMap((owner) => [...this.#rawFonts(owner).values()]);
    const fontMap = orSalvage(
      () => this.owned("FXmp", movieOwner, "font map")?.data,
      () => undefined,
    );
    this.language = {
      encoding: language.encoding,
      fonts: [...fonts, ...(language.fonts ?? [])],
      fontMap: fontMap?.length ? decoderOf("windows-1252")(fontMap) : language.fontMap,
    };
    this.config = decodeConfig(this.#first(["DRCF", "VWCF"], "header"), this.language);
  }

  /** `what` names the chunk in messages. */
  chunk(tag: string, id: number, what: string): Bytes {
    const entry = this.#survey.chunks.get(id);
    const data = entry?.place?.length === 0 ? new Uint8Array() : entry && this.#library.getChunk(tag, id)?.data;
    // The library cannot unpack a sound resource that holds Shockwave audio, and we want it as it is.
    if (!data && tag === "snd " && entry?.packed) return new Bytes(entry.packed, what);
    if (!data) throw new ImportError(`has a damaged ${what}`);
    return new Bytes(data, what);
  }

  owned(tag: string, owner: number, what: string): Bytes | undefined {
    const id = this.#owned.get(tag + owner);
    return id === undefined ? undefined : this.chunk(tag, id, what);
  }

  /** The owner of the first chunk of this kind, which in a cast file is its one cast. */
  firstOwner(tag: string): number | undefined {
    return this.#owners(tag)[0];
  }

  /** The names of a cast's fonts, by the numbers that its fields use. */
  fonts(cast: number): Map<number, string> {
    return new Map([...this.#rawFonts(cast)].map(([id, name]) => [id, this.config.characters.forText(name)(name)]));
  }

  /** Decompiles on first use, so a file that kept its source text need not pay for it. */
  decompiled(cast: number, scriptId: number): Decompiled | undefined {
    const scripts = this.#scripts.get(cast) ?? new Map(this.#scriptsOf(cast).map((each) => [each.scriptId, each]));
    this.#scripts.set(cast, scripts);
    return scripts.get(scriptId);
  }

  /** The library returns text with one character for each byte of the file. */
  decodeRaw(text: string): string {
    return this.config.decode(Uint8Array.from(text, (character) => character.charCodeAt(0)));
  }

  close(): void {
    this.#library.destroy();
  }

  #scriptsOf(cast: number): readonly Decompiled[] {
    try {
      this.#decompiled ??= this.#library
        .dumpScripts()
        .casts.map((each) => ({ ...each, name: this.decodeRaw(each.name) }));
    } catch {
      this.#decompiled = [];
    }
    const hasScripts = (owner: number): boolean => this.#owned.has(`Lctx${owner}`) || this.#owned.has(`LctX${owner}`);
    return scriptsOfCast(
      this.#decompiled,
      decodeCastList(this).filter(({ owner }) => hasScripts(owner)),
      cast,
    );
  }

  #rawFonts(cast: number): Map<number, Uint8Array> {
    const read = (): Map<number, Uint8Array> => {
      const map = this.owned("Fmap", cast, "list of fonts");
      return map ? decodeFontMap(map) : new Map();
    };
    return orSalvage(read, () => new Map());
  }

  #owners(tag: string): number[] {
    return [...this.#owned.keys()].filter((key) => key.startsWith(tag)).map((key) => Number(key.slice(4)));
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
