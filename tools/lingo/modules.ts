import { sourceMapOf } from "../../compiler/source-map.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import { scriptsModuleOf } from "../node/bundle-scripts.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type CompiledFile, compileMovie } from "./compile-movie.ts";
import { needsCompiler } from "./needs-compiler.ts";

/** Turns the Lingo of the movies in one site into modules. */
export class LingoModules {
  readonly #modules = new Map<string, CompiledFile>();

  /** A module that exports a movie's `scripts` and, if they need it, the compiler, as a `MovieSource` has them. */
  async scriptsModule(folder: MovieFolder): Promise<string> {
    const ids = new Map(folder.scripts);
    for (const script of compileMovie(folder, "site")) {
      // Two movies that link one library compile it differently. The ending tells the bundler that this is JavaScript.
      const id = `${script.path}.${this.#modules.size}.js`;
      this.#modules.set(id, script);
      ids.set(script.file, id);
    }
    const compiler = 'export { lingoHooks as lingo } from "exitframe/compiler/hooks";';
    return `${scriptsModuleOf(ids)}\n${(await this.#needsCompiler(folder, ids)) ? compiler : ""}`;
  }

  /** What a Director file does with text cannot be told from its scripts alone: its score and fields hold Lingo too. */
  async #needsCompiler({ data, root }: MovieFolder, ids: ReadonlyMap<string, string>): Promise<boolean> {
    // A Flash movie can send Lingo as text.
    if (data.directorVersion !== undefined || allMembers(data).some(({ type }) => type === "flash")) return true;
    return needsCompiler(root, ids, (id) => this.#modules.get(id)?.compiled.code);
  }

  has(id: string): boolean {
    return this.#modules.has(id);
  }

  load(id: string): { code: string; map: string } | undefined {
    const found = this.#modules.get(id);
    if (!found) return undefined;
    const { compiled, path, text } = found;
    return { code: compiled.code, map: JSON.stringify(sourceMapOf(compiled, path, text)) };
  }
}
