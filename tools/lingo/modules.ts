import { type CompiledScript, compileScripts } from "../../compiler/compile.ts";
import { sourceMapOf } from "../../compiler/source-map.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import { displayPath } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readText } from "../node/read-file.ts";
import { needsCompiler } from "./needs-compiler.ts";
import { syntaxErrors } from "./print-report.ts";
import { lingoOf } from "./sources.ts";

/** Turns the Lingo of the movies in one bundle into modules. Node's bundle and Vite's both use it. */
export class LingoModules {
  readonly #modules = new Map<string, { compiled: CompiledScript; path: string; text: string }>();

  /** In Node, errors give a file's path. A site names files as the movie does, and so tells nothing of where it was built. */
  constructor(private readonly host: "node" | "site") {}

  /** A module that exports a movie's `scripts` and, if they need it, the compiler, as a `MovieSource` has them. */
  scriptsModule(folder: MovieFolder): string {
    const { sources, options } = lingoOf(folder);
    const pathOf = (file: string): string => folder.scripts.get(file) as string;
    const named = sources.map((source) =>
      this.host === "node" ? { ...source, file: displayPath(pathOf(source.file)) } : source,
    );
    const compiled = compileScripts(named, {
      ...options,
      asModule: this.host === "site",
      notesTypes: folder.notesTypes,
    });
    const ids = new Map(folder.scripts);
    const failures: string[] = [];
    for (const [index, { file, text }] of sources.entries()) {
      const script = compiled[index] as CompiledScript;
      const path = pathOf(file);
      failures.push(
        ...syntaxErrors(
          script.errors.map((error) => ({ ...error, file: path })),
          () => text,
        ),
      );
      // Two movies that link one library compile it differently. The ending tells the bundler that this is JavaScript.
      const id = `${path}.${this.#modules.size}.js`;
      this.#modules.set(id, { compiled: script, path, text });
      ids.set(file, id);
    }
    // Director saves a movie whose scripts do not compile, and plays it until one is needed.
    if (failures.length > 0 && folder.data.directorVersion === undefined) throw new SyntaxErrors(failures.join("\n"));
    const files = [...ids];
    return [
      ...files.map(([, id], index) => `import * as script${index} from ${JSON.stringify(id)};`),
      `export const scripts = { ${files.map(([file], index) => `${JSON.stringify(file)}: script${index}`).join(", ")} };`,
      this.host === "site" && this.#needsCompiler(folder, ids)
        ? 'export { lingoHooks as lingo } from "exitframe/compiler/hooks";'
        : "",
    ].join("\n");
  }

  /** What a Director file does with text cannot be told from its scripts alone: its score and fields hold Lingo too. */
  #needsCompiler({ data }: MovieFolder, ids: ReadonlyMap<string, string>): boolean {
    // A Flash movie can send Lingo as text.
    if (data.directorVersion !== undefined || allMembers(data).some(({ type }) => type === "flash")) return true;
    const codeOf = (id: string): string => this.#modules.get(id)?.compiled.code ?? readText(id);
    return needsCompiler(new Map([...ids.values()].map((id) => [id, codeOf(id)])));
  }

  has(id: string): boolean {
    return this.#modules.has(id);
  }

  load(id: string): { code: string; map: string } | undefined {
    const found = this.#modules.get(id);
    if (!found) return undefined;
    const { compiled, path, text } = found;
    // Node's bundle would look each import up again at each use.
    const bound = `import * as $runtime from "exitframe"; export default (function () { ${compiled.code} })();`;
    return {
      code: this.host === "site" ? compiled.code : bound,
      map: JSON.stringify(sourceMapOf(compiled, path, text)),
    };
  }
}

/** Its message is every error of a movie's Lingo, each with its place. */
export class SyntaxErrors extends Error {}
