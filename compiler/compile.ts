/** Lingo, compiled to JavaScript that runs it exactly. */
import * as runtime from "../runtime/index.ts";
import * as compiled from "../runtime/lingo/compiled.ts";
import { analyseHandlers } from "./analysis/index.ts";
import { type Problem, problemsOf } from "./diagnostics.ts";
import { quoted } from "./quoting.ts";
import { type LingoSource, Program, type ProgramOptions } from "./resolve/program.ts";
import { writeClass } from "./run/classes.ts";
import { Module } from "./run/emitter.ts";

export interface CompileOptions extends ProgramOptions {
  /** An ES module that imports "exitframe" and exports the class, instead of a body for `instantiate`. */
  readonly asModule?: boolean;
  /** The code calls `instantiate`'s listener before each line. */
  readonly reportsLines?: boolean;
  /** @internal The code counts each line's runs, in an array called `$runs` that is indexed by line. */
  readonly countsLines?: boolean;
}

export interface CompiledScript {
  readonly file: string;
  readonly code: string;
  /** For each line of the code, the line of Lingo that it comes from. */
  readonly lineMap: readonly (number | undefined)[];
  /** Its syntax errors. The code stops with the error if it comes to one. */
  readonly errors: readonly Problem[];
  /** @internal With `countsLines` or `reportsLines`, the lines that are counted, by their handler's name in lower case. */
  readonly countedLines: ReadonlyMap<string, ReadonlySet<number>>;
}

/** Hears of each line just before it runs. `locals` reads the variables of its handler. */
export type LineListener = (file: string, line: number, locals: () => [name: string, value: runtime.Value][]) => void;

/** Compiles the scripts of one movie. They go together because a handler waits if one that it calls does. */
export function compileScripts(sources: readonly LingoSource[], options: CompileOptions = {}): CompiledScript[] {
  const { asModule } = options;
  const analysis = analyseHandlers(new Program(sources, options));
  return analysis.program.files().map(({ script, factories }) => {
    const module = new Module(analysis, options);
    writeClass(module, script, factories);
    for (const factory of factories) writeClass(module, factory, []);
    const imports = [...module.imports, "$compiled"].join(", ");
    const imported = `{ ${[...module.imports].join(", ")} }`;
    module.write(`return ${script.js};${asModule ? ` })(${imports});` : ""}`);
    // A function's `var` that is never set again is a constant to the engine, and is read with less code than a `const`.
    const head = [
      asModule
        ? `import ${imported} from "exitframe"; import { compiled as $compiled } from "exitframe/unstable"; export const ${script.js} = ((${imports}) => {`
        : `"use strict"; var ${imported} = $runtime;`,
      `var { ${[...module.supports].map((name) => `${name}: $${name}`).join(", ")} } = $compiled;`,
      `var $file = ${quoted(script.source.file)};`,
      ...[...module.constants].map(([name, value]) => `var ${name} = ${value};`),
    ];
    const lineMap = [...head.map(() => undefined), ...module.lineMap];
    const code = `${head.join("\n")}\n${module.lines.join("\n")}\n`;
    return { file: script.source.file, code, lineMap, errors: problemsOf(script), countedLines: module.countedLines };
  });
}

/** Runs compiled code, which defines the script's class. */
export function instantiate({ code }: Pick<CompiledScript, "code">, listener?: LineListener): runtime.ScriptClass {
  return new Function("$runtime", "$compiled", "$reached", code)(runtime, compiled, listener);
}
