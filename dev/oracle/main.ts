/**
 * `npm run -s oracle -- FOLDER...`: an unprotected Director file has both source and bytecode, so Director's own
 * compiler can judge our parser and our decompiler. This prints each script whose source and decompilation do not mean the
 * same. With `--second-opinion`, it also prints each handler of any file that `projectorrays` reads differently.
 */
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { whySourceDiffers } from "../../compiler/index.ts";
import { parseScript } from "../../compiler/syntax/parse.ts";
import { importFile } from "../../importer/disk.ts";
import { isDirectorFile } from "../../importer/file-names.ts";
import { ImportError } from "../../importer/index.ts";
import { printable } from "../../tools/cli/failure.ts";
import { filesUnder } from "../../tools/lingo/sources.ts";
import { secondOpinion } from "./second-opinion.ts";

const { values, positionals } = parseArgs({
  options: { "second-opinion": { type: "boolean" } },
  allowPositionals: true,
});
const folders = positionals.map((given) => resolve(process.env.INIT_CWD ?? ".", given));
if (folders.length === 0 || folders.some((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory())) {
  console.error("Usage: npm run -s oracle -- FOLDER... [--second-opinion]");
  process.exit(2);
}

/** A cast that several movies link is compared once. */
const compared = new Set<string>();
let differences = 0;

function whyUnreadable(decompiled: string, version: number): string | undefined {
  const [problem] = parseScript(decompiled, version).problems;
  return problem && `line ${problem.line} of its decompilation is not valid Lingo: ${problem.message}`;
}

function compare(path: string, source: string, decompiled: string, version: number): undefined {
  const pair = `${version}\0${source}\0${decompiled}`;
  if (compared.has(pair)) return;
  compared.add(pair);
  const why = whyUnreadable(decompiled, version) ?? whySourceDiffers(source, decompiled, version);
  if (why === undefined) return;
  differences += 1;
  console.log(printable(`${path}: in the script that has "${/^on .*/im.exec(source)?.[0] ?? ""}", ${why}`));
}

for (const folder of folders) {
  for (const file of values["second-opinion"] ? filesUnder(folder).filter(isDirectorFile) : [])
    for (const line of await secondOpinion(join(folder, file)))
      console.log(printable(`${join(folder, file)}: ${line}`));
  for (const file of filesUnder(folder).filter((name) => /\.(dir|cst)$/i.test(name))) {
    const path = join(folder, file);
    await importFile(path, { distrust: (...pair) => compare(path, ...pair) }).catch((error: unknown) => {
      if (!(error instanceof ImportError)) throw error;
      console.error(printable(`${path}: skipped, because it ${error.message}`));
    });
  }
}
console.log(`${compared.size} different scripts compared, ${differences} with a difference`);
process.exitCode = differences > 0 ? 1 : 0;
