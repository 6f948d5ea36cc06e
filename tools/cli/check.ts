import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { LingoSource, Problem, Report } from "../../compiler/index.ts";
import { checkScripts } from "../../compiler/report.ts";
import { isLooseFolder } from "../lingo/port-movie.ts";
import { located, merged, plural, portingReport, syntaxErrors } from "../lingo/print-report.ts";
import { filesUnder, isLingoFile, readLingo } from "../lingo/sources.ts";
import { checkMovie } from "../node/check-movie.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import { encodingOf, type OpenOptions, openMovie } from "../node/open-movie.ts";
import { showProgress, withProgress } from "../node/progress.ts";
import { typeCheck } from "../project/type-check.ts";
import { printable } from "./failure.ts";

interface CheckOptions extends OpenOptions {
  readonly json?: boolean;
}

/** Loose scripts are checked together, as the scripts of one movie. One that cannot be read does not stop the rest. */
function checkLoose(files: readonly string[], encoding: string | undefined): { report: Report; unread: Problem[] } {
  const sources: LingoSource[] = [];
  const unread: Problem[] = [];
  for (const file of new Set(files)) {
    try {
      sources.push({ file, text: readLingo(file, encoding) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push({ file, line: 1, column: 1, message: error.message.replace(/^.*?:1:1: /, "") });
    }
  }
  return { report: checkScripts(sources, { onProgress: showProgress }), unread };
}

function looseFilesAt(path: string): string[] | undefined {
  if (isLingoFile(path) && !(existsSync(path) && statSync(path).isDirectory())) return [path];
  if (!isLooseFolder(path)) return undefined;
  const files = filesUnder(path).filter(isLingoFile);
  if (files.length === 0) throw new InputError(path, "This folder has no movie.json and no .ls files.");
  return files.map((file) => join(path, file));
}

async function checkAll(paths: string[], options: CheckOptions): Promise<{ report: Report; unread: Problem[] }> {
  const reports: Report[] = [];
  const loose: string[] = [];
  for (const path of paths) {
    const files = looseFilesAt(path);
    const folder = files ? undefined : await openMovie(path, options);
    loose.push(...(files ?? []));
    if (folder) reports.push(...checkMovie(folder), await typeCheck(folder));
  }
  const { report, unread } = checkLoose(loose, options.encoding);
  return { report: merged([...reports, report]), unread };
}

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const { report, unread } = await withProgress(() => checkAll(paths, options));
  const errors = [...unread, ...report.errors];
  if (errors.length > 0) process.exitCode = 1;
  const texts = new Map<string, string>();
  const textOf = (file: string): string =>
    texts.get(file) ??
    (texts.set(file, readLingo(file, isLingoFile(file) ? encodingOf(file, options) : undefined)).get(file) as string);
  const messages = [
    ...unread.map(({ file, message }) => new InputError(file, message).message),
    ...syntaxErrors(report.errors, textOf),
  ];
  if (messages.length > 0) console.error(printable(messages.join("\n")));
  if (options.json) {
    console.log(JSON.stringify(located({ ...report, errors }, displayPath), undefined, 2));
    return;
  }
  const counts = [
    plural(errors.length, "error"),
    plural(report.unsupported.length, "unsupported term"),
    plural(report.missing.length, "missing name"),
  ];
  console.log(
    printable(
      [...portingReport(report), `Checked ${plural(report.scripts, "script")}: ${counts.join(", ")}.`].join("\n"),
    ),
  );
}
