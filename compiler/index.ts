/** The Lingo compiler. It uses neither Node nor the DOM. */
export type { LingoSource, ScriptKind } from "./analysis/program.ts";
export { type CompiledScript, type CompileOptions, compileScripts, instantiate, type LineListener } from "./compile.ts";
export { codeFrame, type FilePlace, type Problem } from "./diagnostics.ts";
export { lingoHooks } from "./evaluate.ts";
export { type Port, type PortedFile, type PortOptions, portedName, portScripts } from "./port.ts";
export type { MissingName, MovieNames, Report, UnsupportedTerm } from "./report.ts";
export { whySourceDiffers } from "./source-check.ts";
