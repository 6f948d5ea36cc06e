/** An imported movie folder that is in memory: playing it, and porting it. */

import { compileScripts, instantiate, type LingoSource, lingoHooks, portScripts } from "exitframe/compiler";
import type { MovieSource } from "exitframe/web";
import { relinked, scriptsOfMovie } from "../../../compiler/movie.ts";
import { metricsOf } from "../../../importer/fonts/open-type.ts";
import type { MovieData } from "../../../runtime/movie/data.ts";
import { allMembers, mediaFileOf, nameKey } from "../../../runtime/movie/source.ts";
import type { FolderFiles } from "../../parts/shelf.ts";
import { shippedFor } from "../../player/director/shipped.ts";
import type { Material } from "../material.ts";

export class MemoryFolder {
  readonly data: MovieData;

  /** `prefix` is the folder of a movie that the first one goes to. */
  constructor(
    readonly files: FolderFiles,
    readonly prefix = "",
  ) {
    this.data = JSON.parse(this.textOf("movie.json"));
  }

  textOf(file: string): string {
    const content = this.files.get(this.prefix + file) ?? "";
    return typeof content === "string" ? content : new TextDecoder().decode(content);
  }

  get lingo(): LingoSource[] {
    return scriptsOfMovie(this.data).map((script) => ({ ...script, text: this.textOf(script.file) }));
  }

  get others(): [string, MemoryFolder][] {
    return Object.entries(this.data.movies ?? {}).map(([name, path]) => [
      name,
      new MemoryFolder(this.files, `${path}/`),
    ]);
  }

  /** The study page compiles the first movie's scripts itself, so only the others' are compiled here. */
  source(): MovieSource {
    const { data, prefix } = this;
    const compiled = prefix ? compileScripts(this.lingo, { directorVersion: data.directorVersion }) : [];
    const address = (file: string): string =>
      URL.createObjectURL(new Blob([(this.files.get(prefix + file) ?? "") as BlobPart]));
    for (const member of allMembers(data)) {
      const file = member.type === "font" && this.files.get(prefix + member.file);
      if (file instanceof Uint8Array) Object.assign(member, { metrics: metricsOf(file) });
    }
    const media = allMembers(data).flatMap((member) => mediaFileOf(member) ?? []);
    return {
      data,
      ...shippedFor(
        data,
        this.others.map(([, other]) => other.data),
      ),
      lingo: lingoHooks,
      media: Object.fromEntries(media.map((file) => [file, address(file)])),
      scripts: Object.fromEntries(compiled.map((script) => [script.file, { default: instantiate(script) }])),
      movies: Object.fromEntries(this.others.map(([name, other]) => [name, other.source()])),
      files: Object.fromEntries((data.files ?? []).map((file) => [nameKey(file), this.textOf(file)])),
    };
  }

  /** The `movie.json` of each movie, by its path. */
  documents(): Record<string, string> {
    const others = this.others.flatMap(([, other]) => Object.entries(other.documents()));
    return { [`${this.prefix}movie.json`]: this.textOf("movie.json"), ...Object.fromEntries(others) };
  }

  material(): Material {
    return {
      texts: Object.fromEntries(this.lingo.map(({ file, text }) => [file, text])),
      movies: Object.fromEntries(this.others.map(([name, other]) => [name, other.material()])),
    };
  }

  /** The same folder with TypeScript in place of its Lingo, as `exitframe port` writes it. */
  port(): FolderFiles {
    const ported = new Map([...this.files].filter(([path]) => !path.endsWith(".ls")));
    const movies = [this, ...this.others.map(([, other]) => other)];
    for (const movie of movies) {
      // Movies that go to one another share their globals.
      const typeScript = movies.flatMap((other) => (other === movie ? [] : other.lingo.map(({ text }) => text)));
      const { files } = portScripts(movie.lingo, {
        directorVersion: movie.data.directorVersion,
        typeScript,
        renamesFiles: true,
      });
      const renamed = (script: string): string => files.find(({ source }) => source === script)?.file ?? script;
      for (const { file, text } of files) ported.set(movie.prefix + file, text);
      ported.set(`${movie.prefix}movie.json`, relinked(movie.textOf("movie.json"), renamed));
    }
    return ported;
  }
}
