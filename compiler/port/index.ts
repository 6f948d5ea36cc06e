/** Lingo, ported to TypeScript for people to keep. */

import type { Opening } from "../analysis/unknown-code.ts";
import type { FilePlace } from "../diagnostics.ts";
import { type Report, reportOn } from "../report.ts";
import { type LingoSource, Program, type ProgramOptions, type ScriptKind } from "../resolve/program.ts";
import { Holding } from "./holding.ts";
import { globalsModule, scriptModule } from "./modules.ts";
import { Names } from "./names.ts";
import { planPort } from "./plan.ts";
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
  readonly openings: readonly (FilePlace & Pick<Opening, "what">)[];
}

/** Ports the scripts of one movie. Each becomes a module beside where its source was. */
export function portScripts(sources: readonly LingoSource[], options: PortOptions = {}): Port {
  const learned = new Map(options.learned);
  const program = new Program(sources, { ...options, learned: options.learned && learned, isClosed: true });
  const { analysis, classes } = planPort(program, learned);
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
    openings: [...analysis.types.unknownCode.openings].map(([{ line, column }, { script, what }]) => ({
      file: script.source.file,
      line,
      column,
      what,
    })),
  };
}
