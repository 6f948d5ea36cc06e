/** Lingo, compiled to JavaScript that runs it exactly. */
import * as runtime from "../runtime/index.ts";
import { type LingoSource, Program, type ProgramOptions } from "./analysis/program.ts";
import { type Problem, problemsOf } from "./diagnostics.ts";
import { classLines } from "./generate/classes.ts";
import { type Line, quoted } from "./generate/code.ts";
import { type Mode, Needs } from "./generate/context.ts";
import { solve } from "./generate/solve.ts";

export interface CompileOptions extends ProgramOptions {
  /** An ES module that imports "exitframe" and exports the class, instead of a body for `instantiate`. */
  readonly asModule?: boolean;
  /** The code calls `instantiate`'s listener before each line. */
  readonly reportsLines?: boolean;
}

export interface CompiledScript {
  readonly file: string;
  readonly code: string;
  /** For each line of the code, the line of Lingo that it comes from. */
  readonly lineMap: readonly (number | undefined)[];
  /** Its syntax errors. The code stops with the error if it comes to one. */
  readonly errors: readonly Problem[];
}

/** Hears of each line just before it runs. `locals` reads the variables of its handler. */
export type LineListener = (file: string, line: number, locals: () => [name: string, value: runtime.Value][]) => void;

/** Compiles the scripts of one movie. They go together because a handler waits if one that it calls does. */
export function compileScripts(sources: readonly LingoSource[], options: CompileOptions = {}): CompiledScript[] {
  return compileProgram(
    new Program(sources, false, options),
    { isPort: false, reportsLines: options.reportsLines },
    options.asModule,
  );
}

export function compileProgram(program: Program, mode: Mode, asModule = false): CompiledScript[] {
  const outputs = solve(program, mode);
  return program.files().map(({ script, factories }) => {
    const needs = new Needs();
    const body = [script, ...factories].flatMap((each) =>
      classLines(each, each === script ? factories : [], outputs, needs),
    );
    const imported = `{ ${[...needs.values, "compiled as $compiled"].join(", ")} }`;
    const head = [
      asModule
        ? `import ${imported} from "exitframe";`
        : `"use strict"; const ${imported.replace(" as ", ": ")} = $runtime;`,
      `const { ${[...needs.support].map((name) => `${name}: $${name}`).join(", ")} } = $compiled;`,
      `const $file = ${quoted(script.source.file)};`,
      ...[...needs.constants].map(([name, value]) => `const ${name} = ${value};`),
    ];
    const line = (text: string): Line => ({ depth: 0, text });
    const tail = line(asModule ? `export { ${script.js} };` : `return ${script.js};`);
    const lines = [...head.map(line), ...body, tail];
    const lineMap: (number | undefined)[] = [];
    for (const each of lines) for (const from of each.lineMap ?? [each.from]) lineMap.push(from);
    const code = `${lines.map(({ text }) => text).join("\n")}\n`;
    return { file: script.source.file, code, lineMap, errors: problemsOf(script) };
  });
}

/** Runs compiled code, which defines the script's class. */
export function instantiate({ code }: CompiledScript, listener?: LineListener): runtime.ScriptClass {
  return new Function("$runtime", "$reached", code)(runtime, listener);
}
