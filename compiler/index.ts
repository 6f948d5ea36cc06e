/** The Lingo compiler. It uses neither Node nor the DOM. */

export { type CompiledScript, type CompileOptions, compileScripts, instantiate, type LineListener } from "./compile.ts";
export type { FilePlace, Problem } from "./diagnostics.ts";
export { lingoHooks } from "./evaluate.ts";
export { type Port, type PortedFile, type PortOptions, portScripts } from "./port/index.ts";
export { checkScripts, type MissingName, type Report, type UnsupportedTerm } from "./report.ts";
export type { LingoSource, MovieNames, ScriptKind } from "./resolve/program.ts";
export { whySourceDiffers } from "./source-check.ts";
