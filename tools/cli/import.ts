import { describeNote, type ImportOptions } from "../../importer/job.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import { printBeside } from "../node/beside.ts";
import { importDirectorFile } from "../node/director-file.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import { splitMovies } from "../node/movie-parts.ts";
import { namesInOutput } from "../node/output.ts";
import { writeFolder } from "../node/write-folder.ts";

export async function importCommand(file: string, options: ImportOptions & { out: string }): Promise<void> {
  const { out } = options;
  if (namesInOutput(out).length > 0) {
    throw new InputError(out, "This folder is not empty. Choose a new one.");
  }
  const { files, data, notes, ...beside } = await importDirectorFile(file, options);
  const split = new Map(files);
  splitMovies(split);
  writeFolder(split, out);

  const counts = new Map<string, number>();
  for (const { type } of allMembers(data)) counts.set(type, (counts.get(type) ?? 0) + 1);
  const members = [...counts].sort(([, a], [, b]) => b - a).map(([type, count]) => `${count} ${type}`);
  console.log(`Imported a Director ${data.directorVersion} file into ${displayPath(out)}`);
  console.log(`  members: ${members.join(", ") || "none"}`);
  console.log(`  frames: ${data.frames ?? 0}, spans: ${data.score.length}`);
  if (data.movies) console.log(`  other movies: ${Object.values(data.movies).join(", ")}`);
  printBeside(beside);
  if (notes.length > 0) console.log("\nNot carried over as it was (also in import-report.txt):");
  for (const note of notes) console.log(`  ${describeNote(note)}`);
  console.log(`\nNext: exitframe play ${displayPath(out)}, or exitframe port ${displayPath(out)} --out FOLDER`);
}
