/** Lingo, ported to TypeScript for people to keep. */

import type { Analysis } from "../analysis/index.ts";
import type { Opening } from "../analysis/unknown-code.ts";
import type { FilePlace } from "../diagnostics.ts";
import { type Report, reportOn } from "../report.ts";
import type { LingoSource, ProgramOptions, ScriptKind } from "../resolve/program.ts";
import { Holding } from "./holding.ts";
import { globalsModule, scriptModule } from "./modules.ts";
import { Names } from "./names.ts";
import { planPort, typesLostToOpenings } from "./plan.ts";
import { Purity } from "./purity.ts";
import { Records } from "./records.ts";
import { spellingsModule } from "./spellings.ts";
import { States } from "./states.ts";
import { TypeTexts, valueText } from "./type-texts.ts";
import { TypesModule } from "./types-module.ts";
import { type Printed, printModule } from "./typescript/print.ts";
import { Views } from "./views.ts";
import type { Project } from "./writer.ts";

export interface PortOptions extends ProgramOptions {
  /** Files that are there already, which the port's own must not replace. */
  readonly reservedFiles?: readonly string[];
  /** Each module is named after its class, as `tug-boat.ts`. By default it is `portedName` of its script's file. */
  readonly renamesFiles?: boolean;
}

export interface PortedFile extends Printed {
  readonly file: string;
  /** The Lingo file that it comes from. The files of globals, types, states and spellings have none. */
  readonly source?: string;
  readonly member?: { readonly name: string; readonly type: ScriptKind };
}

export interface Port {
  readonly files: PortedFile[];
  readonly report: Report;
  /** How many properties, globals, parameters and locals there are, and how many have a type narrower than `Value`. */
  readonly declarations: { readonly total: number; readonly typed: number };
  /** How many values have a type that is only assumed, and is checked as the port plays. */
  readonly assumed: number;
  /** Where the movie runs text that could say anything, or works out a message's name. Each costs the port types. */
  readonly openings: readonly (FilePlace & { readonly what: Opening["what"] | "flash" | "foreign" })[];
  /** How many more declarations would have a type but for those. */
  readonly typesLost: number;
}

/** Ports the scripts of one movie. Each becomes a module beside where its source was. */
export function portScripts(sources: readonly LingoSource[], options: PortOptions = {}): Port {
  const { analysis, classes } = planPort(sources, options);
  const { program } = analysis;
  const holding = new Holding(analysis);
  const names = new Names(program, options.reservedFiles ?? [], options.renamesFiles === true);
  const typesModule = new TypesModule(analysis, names);
  const records = new Records(analysis, typesModule);
  const texts = new TypeTexts(names, typesModule, records, holding);
  const states = new States(analysis, names);
  const views = new Views(analysis, texts, records, typesModule);
  const globalsFile = names.file("globals");
  const own = program.files().filter(({ script }) => !script.source.isLibrary);
  const spellings = spellingsModule(analysis);
  const inCast = own.map(({ script }) => script).filter(({ source }) => !source.isSwappable);
  const speller = inCast.find(({ kind }) => kind === "movieScript") ?? inCast[0];
  const spelling = spellings && speller && { script: speller, from: names.file("spellings") };
  const project: Project = {
    spelling,
    analysis,
    purity: new Purity(analysis),
    names,
    texts,
    typesModule,
    records,
    holding,
    classes,
    checks: new Set(),
    states,
    views,
    globalsFile,
  };
  const files = program.inSteps("Writing TypeScript", own, ({ script, factories }): PortedFile => {
    const { from: file } = names.script(script);
    const member = { name: script.title, type: script.kind };
    return { file, source: script.source.file, member, ...printModule(file, scriptModule(project, script, factories)) };
  });
  const globals = program.globals.size > 0 ? { file: project.globalsFile, body: globalsModule(project) } : undefined;
  for (const module of [
    globals,
    spelling && { file: spelling.from, body: spellings },
    states.module(),
    typesModule.module(texts),
  ]) {
    if (module) files.push({ file: module.file, ...printModule(module.file, module.body) });
  }
  const scripts = own.flatMap(({ script, factories }) => [script, ...factories]);
  const bodies = [...analysis.bodies.values()].filter(({ handler }) => !handler.owner.source.isLibrary);
  const declared = [
    ...program.globals.values(),
    ...scripts.flatMap(({ properties }) => [...properties.values()].filter(({ isInherited }) => !isInherited)),
    ...bodies.flatMap(({ handler, parameters, locals }) => [
      ...parameters.filter((each) => each !== classes.meOf(handler)),
      ...locals,
    ]),
  ];
  const typed = declared.filter((each) => texts.declared(holding.of(each)) !== valueText).length;
  return {
    files,
    report: reportOn(analysis),
    declarations: { total: declared.length, typed },
    assumed: project.checks.size,
    typesLost: typesLostToOpenings(analysis),
    openings: openingsIn(analysis),
  };
}

function openingsIn({ types: { unknownCode } }: Analysis): Port["openings"] {
  const inScripts = [...unknownCode.openings].map(([{ line, column }, { script, what }]) => ({
    file: script.source.file,
    line,
    column,
    what,
  }));
  const outside = [...unknownCode.outside].map((what) => ({ file: "movie.json", line: 1, column: 1, what }));
  // Statements cost the most, since they can set globals.
  return [...outside, ...inScripts.sort((a, b) => Number(b.what === "statements") - Number(a.what === "statements"))];
}
