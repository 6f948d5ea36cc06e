/** Lingo, ported to TypeScript for people to keep. */
import {
  type LingoSource,
  Program,
  type ProgramOptions,
  type ScriptInfo,
  type ScriptKind,
} from "./analysis/program.ts";
import { isAny, Kind, type Type } from "./analysis/types.ts";
import { classLines, LooseComments, type Outputs } from "./generate/classes.ts";
import { type Line, quoted } from "./generate/code.ts";
import { Needs } from "./generate/context.ts";
import { startingValue } from "./generate/handler.ts";
import { type LaidOut, layOut } from "./generate/layout.ts";
import { solve } from "./generate/solve.ts";
import { type Report, reportOn } from "./report.ts";

export interface PortOptions extends ProgramOptions {
  /** Files that are there already, which the file of globals must not replace. */
  readonly reservedFiles?: readonly string[];
}

export interface PortedFile extends LaidOut {
  readonly file: string;
  /** The Lingo file that it comes from. The file of globals has none. */
  readonly source?: string;
  readonly member?: { readonly name: string; readonly type: ScriptKind };
}

export interface Port {
  readonly files: PortedFile[];
  readonly report: Report;
  /** How many properties, globals, parameters and locals there are, and how many have a type narrower than `Value`. */
  readonly declarations: { readonly total: number; readonly typed: number };
}

export function portedName(file: string): string {
  return `${file.replace(/\.ls$/i, "")}.ts`;
}

function importPath(from: string, to: string): string {
  const [here, there] = [from.split("/").slice(0, -1), to.replace(/\.ts$/, "").split("/")];
  while (here.length > 0 && there.length > 1 && here[0] === there[0]) [here, there].map((parts) => parts.shift());
  return `${"../".repeat(here.length) || "./"}${there.join("/")}`;
}

/** Alphabetical, with a capital before its small letter, as Biome sorts. */
function byName(a: string, b: string): number {
  const rank = (name: string): string =>
    name.replace(/[a-z]/gi, (letter) => letter.toLowerCase() + (letter < "a" ? 0 : 1));
  return rank(a) < rank(b) ? -1 : 1;
}

function imports(file: string, needs: Needs, body: readonly Line[], globalsFile: string): Line[] {
  // The generator asks for some names that it then finds it can do without.
  const words = new Set(
    body.flatMap(({ text }) => (/^(\/[/*]| \*)/.test(text) ? [] : (text.match(/[\p{ID_Continue}$]+/gu) ?? []))),
  );
  const fromRuntime = [...new Set([...needs.values, ...needs.types])].filter((name) => words.has(name)).sort(byName);
  const names = fromRuntime.map((name) => (needs.values.has(name) ? name : `type ${name}`));
  const local = [...new Set([...needs.scripts, ...needs.scriptTypes])]
    .filter((script) => portedName(script.source.file) !== file && words.has(script.js))
    .map((script) => ({
      what: `${needs.scripts.has(script) ? "" : "type "}{ ${script.js} }`,
      path: importPath(file, portedName(script.source.file)),
    }));
  if (needs.globals) local.push({ what: "{ game }", path: importPath(file, globalsFile) });
  const all = [{ what: `{ ${names.join(", ")} }`, path: "exitframe" }, ...local.sort((a, b) => byName(a.path, b.path))];
  return [
    ...all.map(({ what, path }) => ({ depth: 0, text: `import ${what} from ${quoted(path)};` })),
    { depth: 0, text: "" },
  ];
}

function globalText(type: Type, needs: Needs): string {
  const start = startingValue(type);
  const isInferred = [Kind.Integer, Kind.Float, Kind.Boolean, Kind.String].some((kind) => kind === type.kinds);
  // TypeScript would take a bare `false` for the only value that it can have.
  if (start !== undefined && isInferred && start !== "false") return start;
  if (start !== undefined && start !== "undefined") return `${start} as ${needs.spell(type)}`;
  needs.values.add("unset");
  return `unset<${needs.spell(type)}>()`;
}

function globalsModule(program: Program, file: string): PortedFile {
  const needs = new Needs();
  needs.values.add("globals");
  const body: Line[] = [
    { depth: 0, text: "/** The movie's global variables. Each player has its own. */" },
    { depth: 0, text: "export const game = globals(() => ({" },
    ...[...program.globals.values()].map(({ js, slot }) => ({
      depth: 1,
      text: `${js}: ${globalText(slot.type, needs)},`,
    })),
    { depth: 0, text: "}));" },
  ];
  return { file, ...layOut([...imports(file, needs, body, file), ...body]) };
}

function scriptModule(script: ScriptInfo, factories: ScriptInfo[], outputs: Outputs, globalsFile: string): PortedFile {
  const file = portedName(script.source.file);
  const needs = new Needs();
  const comments = new LooseComments(script.script);
  const body = [script, ...factories].flatMap((each) => [
    ...classLines(each, each === script ? factories : [], outputs, needs, comments),
    { depth: 0, text: "" },
  ]);
  const lines = [...imports(file, needs, body, globalsFile), ...body, ...comments.before(Infinity, 0)];
  return {
    file,
    source: script.source.file,
    member: { name: script.title, type: script.kind },
    ...layOut(lines),
  };
}

/** Ports the scripts of one movie. Each becomes a module beside where its source was. */
export function portScripts(sources: readonly LingoSource[], options: PortOptions = {}): Port {
  const program = new Program(sources, true, options);
  const outputs = solve(program, { isPort: true });
  const names = [...sources.map(({ file }) => portedName(file)), ...(options.reservedFiles ?? [])];
  const taken = new Set(names.map((file) => file.toLowerCase()));
  let globalsFile = "globals.ts";
  while (taken.has(globalsFile.toLowerCase())) globalsFile = `game-${globalsFile}`;
  const files = program.files().map(({ script, factories }) => scriptModule(script, factories, outputs, globalsFile));
  if (program.globals.size > 0) files.push(globalsModule(program, globalsFile));
  const declared = [
    ...program.globals.values(),
    ...program.scripts.flatMap(({ properties }) => [...properties.values()].filter(({ inherited }) => !inherited)),
    ...[...outputs.values()].flatMap(({ locals }) => [...locals.values()]),
  ];
  const declarations = { total: declared.length, typed: declared.filter(({ slot }) => !isAny(slot.type)).length };
  return { files, report: reportOn(program, outputs, options.names), declarations };
}
