/** What stands between a movie's Lingo and its running. */
import { builtInXtras } from "../runtime/script/xtras/names.ts";
import { nearestName } from "../runtime/values/index.ts";
import { findingsIn } from "./analysis/findings.ts";
import type { Analysis } from "./analysis/index.ts";
import { blankNotes } from "./analysis/notes.ts";
import { findOwners } from "./analysis/owners.ts";
import { type FilePlace, type Problem, problemsOf } from "./diagnostics.ts";
import { type LingoSource, Program, type ProgramOptions } from "./resolve/program.ts";
import { resolveHandler } from "./resolve/statements.ts";
import type { Finding } from "./resolve/tree.ts";
import { functions } from "./vocabulary/index.ts";

export interface UnsupportedTerm {
  readonly term: string;
  readonly count: number;
  readonly places: FilePlace[];
}

export interface MissingName {
  readonly kind:
    | Exclude<Finding["kind"], "unsupported" | "remembered" | "invalid">
    | "property"
    | "parameter"
    | "event"
    | "cast";
  readonly name: string;
  readonly count: number;
  readonly places: FilePlace[];
  /** What it may be a slip for. */
  readonly nearest?: string;
}

export interface Report {
  readonly scripts: number;
  readonly errors: Problem[];
  /** The most used come first. */
  readonly unsupported: UnsupportedTerm[];
  /** Settings that could change a game in Director, and that are only remembered here. */
  readonly remembered: UnsupportedTerm[];
  readonly missing: MissingName[];
}

/** Looking for near matches takes a pass over every name, so only this many get one. */
const mostSuggestions = 200;

type Typed = Pick<Analysis, "program" | "bodies">;

interface Group {
  readonly kind: Finding["kind"];
  readonly term: string;
  readonly places: Map<string, FilePlace>;
  readonly variables: () => string[];
}

function groupFindings({ program, bodies }: Typed): Group[] {
  const groups = new Map<string, Group>();
  for (const [{ owner }, body] of bodies) {
    if (owner.source.isLibrary) continue;
    const variables = (): string[] =>
      [
        ...[...body.parameters, ...body.locals, ...owner.properties.values()].map(({ name }) => name),
        ...owner.script.globals,
      ].map(({ text }) => text);
    for (const { kind, term, line, column } of findingsIn(program, body)) {
      const key = `${kind} ${term.toLowerCase()}`;
      const group = groups.get(key) ?? { kind, term, places: new Map(), variables };
      const { file } = owner.source;
      groups.set(key, group);
      group.places.set(`${line}:${column}:${file}`, { file, line, column });
    }
  }
  return [...groups.values()].sort((a, b) => b.places.size - a.places.size);
}

/** Reports on the scripts of one movie, and writes no code. */
export function checkScripts(sources: readonly LingoSource[], options: ProgramOptions = {}): Report {
  const program = new Program(sources, options);
  const bodies = program.inSteps("Resolving names", program.handlers(), (handler) =>
    resolveHandler(program, handler, blankNotes),
  );
  findOwners(program, bodies);
  return reportOn({ program, bodies: new Map(bodies.map((body) => [body.handler, body])) });
}

export function reportOn(analysis: Typed): Report {
  const { program } = analysis;
  const { names } = program.options;
  const files = program.files().filter(({ script }) => !script.source.isLibrary);
  const handlers = [...program.handlersNamed.values()].map(({ all: [first] }) => first?.tree.name.text ?? "");
  const candidates = {
    member: names?.members,
    marker: names?.markers,
    Xtra: builtInXtras,
    handler: [...handlers, ...[...functions.values()].map(({ name }) => name)],
  };
  // A parent script can stand in for an Xtra.
  const xtras = [...builtInXtras, ...(names?.members ?? [])];
  const present = { member: lowerCased(names?.members), marker: lowerCased(names?.markers), Xtra: lowerCased(xtras) };
  const unsupported: UnsupportedTerm[] = [];
  const remembered: UnsupportedTerm[] = [];
  const missing = (names?.absentCasts ?? []).map((name): MissingName => ({ kind: "cast", name, count: 0, places: [] }));
  for (const { kind, term, places: byPlace, variables } of groupFindings(analysis)) {
    const places = [...byPlace.values()];
    // The parser has reported these.
    if (kind === "invalid") continue;
    if (kind === "unsupported") unsupported.push({ term, count: places.length, places });
    else if (kind === "remembered") remembered.push({ term, count: places.length, places });
    else if (kind === "handler" || kind === "variable" || present[kind]?.has(term.toLowerCase()) === false) {
      const known = kind === "variable" ? variables() : (candidates[kind] ?? []);
      const nearest = missing.length < mostSuggestions ? nearestName(term, known) : undefined;
      missing.push({ kind, name: term, count: places.length, places, nearest });
    }
  }
  return {
    scripts: files.length,
    errors: files.flatMap(({ script }) => problemsOf(script)),
    unsupported,
    remembered,
    missing,
  };
}

function lowerCased(names: readonly string[] | undefined): ReadonlySet<string> | undefined {
  return names && new Set(names.map((name) => name.toLowerCase()));
}
