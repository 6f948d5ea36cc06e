import { CastScripts } from "../bytecode/cast-scripts.ts";
import { Bytes } from "../bytes.ts";
import { ImportError, orSalvage } from "../import-error.ts";
import { decoderOf, type TextFacts } from "./character-set.ts";
import { type ChunkMap, readChunkMap } from "./chunk-map.ts";
import { type Config, decodeConfig } from "./config.ts";
import { decodeFontMap } from "./font-map.ts";

/** What a movie passes on to its linked casts, which may name no fonts of their own. */
export type Language = Pick<TextFacts, "fonts" | "fontMap" | "encoding">;

/** The owner of the chunks that belong to the movie as a whole, and of a Director 4 movie's one cast. */
export const movieOwner = 1024;

/** An open Director file: numbered chunks, each of which belongs to the movie, a cast or a member. */
export class Container {
  readonly config: Config;
  readonly language: Language;
  readonly #map: ChunkMap;
  readonly #owned = new Map<string, number>();
  readonly #scripts = new Map<number, CastScripts>();

  constructor(data: Uint8Array, language: Language = {}) {
    const contents = readChunkMap(data);
    this.#map = contents;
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
    const entry = this.#map.chunks.get(id);
    const data = entry?.tag === tag ? orSalvage(entry.read, () => undefined) : undefined;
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

  scriptsOf(cast: number): CastScripts {
    const scripts = this.#scripts.get(cast) ?? new CastScripts(this, cast);
    this.#scripts.set(cast, scripts);
    return scripts;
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
    for (const [id, { tag }] of this.#map.chunks) if (tags.includes(tag)) return this.chunk(tag, id, what);
    throw new ImportError(`is damaged: it has no ${what}`);
  }
}
