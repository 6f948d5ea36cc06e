/** Lingo, ported to TypeScript for people to keep. */

import { analyse } from "../analysis/index.ts";
import { Purity } from "../analysis/purity.ts";
import { type Report, reportOn } from "../report.ts";
import { type LingoSource, Program, type ProgramOptions, type ScriptKind } from "../resolve/program.ts";
import { Behaviors } from "./behaviors.ts";
import { Checks } from "./checks.ts";
import { globalsModule, scriptModule } from "./modules.ts";
import { Names } from "./names.ts";
import { Records } from "./records.ts";
import { States } from "./states.ts";
import { TypeTexts, valueText } from "./type-texts.ts";
import { TypesModule } from "./types-module.ts";
import { type Printed, printModule } from "./typescript/print.ts";
import type { Project } from "./writer.ts";

export interface PortOptions extends ProgramOptions {
  /** Files that are there already, which the port's own must not replace. */
  readonly reservedFiles?: readonly string[];
  /** Each module is named after its class, as `tug-boat.ts`. By default it is `portedName` of its script's file. */
  readonly renamesFiles?: boolean;
}

export interface PortedFile extends Printed {
  readonly file: string;
  /** The Lingo file that it comes from. The files of globals, types, states and behaviors have none. */
  readonly source?: string;
  readonly member?: { readonly name: string; readonly type: ScriptKind };
}

export interface Port {
  readonly files: PortedFile[];
  readonly report: Report;
  /** How many properties, globals, parameters and locals there are, and how many have a type narrower than `Value`. */
  readonly declarations: { readonly total: number; readonly typed: number };
  /** How many fields and other values have a type that is only assumed, and is checked as the port plays. */
  readonly assumed: number;
}

/** Ports the scripts of one movie. Each becomes a module beside where its source was. */
export function portScripts(sources: readonly LingoSource[], options: PortOptions = {}): Port {
  const program = new Program(sources, { ...options, isClosed: true });
  const analysis = analyse(program, "movie");
  const names = new Names(program, options.reservedFiles ?? [], options.renamesFiles === true);
  const typesModule = new TypesModule(analysis, names);
  const records = new Records(analysis, typesModule);
  const checks = new Checks(options.seen !== undefined, typesModule, records);
  const texts = new TypeTexts(names, typesModule, records);
  const states = new States(analysis, names);
  const behaviors = new Behaviors(analysis, names);
  const globalsFile = names.file("globals");
  const project: Project = {
    analysis,
    purity: new Purity(analysis),
    names,
    texts,
    typesModule,
    records,
    checks,
    states,
    behaviors,
    globalsFile,
  };
  const files = program.inSteps("Writing TypeScript", program.files(), ({ script, factories }): PortedFile => {
    const { from: file } = names.script(script);
    const member = { name: script.title, type: script.kind };
    return { file, source: script.source.file, member, ...printModule(file, scriptModule(project, script, factories)) };
  });
  const globals = program.globals.size > 0 ? { file: project.globalsFile, body: globalsModule(project) } : undefined;
  const shared = [globals, states.module(), behaviors.module(texts)];
  for (const module of [...shared, typesModule.module(texts, () => checks.declaration())]) {
    if (module) files.push({ file: module.file, ...printModule(module.file, module.body) });
  }
  const declared = [
    ...program.globals.values(),
    ...program.scripts.flatMap(({ properties }) => [...properties.values()].filter(({ isInherited }) => !isInherited)),
    ...[...analysis.bodies.values()].flatMap(({ parameters, locals }) => [...parameters, ...locals]),
  ];
  const typed = declared.filter(({ cell }) => texts.ofCell(cell) !== valueText).length;
  return {
    files,
    report: reportOn(analysis),
    declarations: { total: declared.length, typed },
    assumed: checks.count,
  };
}
