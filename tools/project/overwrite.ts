/** Writing a port over an earlier one, without losing what was edited since. */
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../importer/index.ts";
import { folderForCopies, refuseInputs } from "../node/output.ts";
import { writeFolder } from "../node/write-folder.ts";

/** Has a checksum of each file as the port wrote it. */
const MANIFEST = ".exitframe-port";

export interface Replaced {
  /** The files that were not as a port had left them. */
  readonly edited: readonly string[];
  /** Where those are now. */
  readonly folder: string;
}

function lineFor(file: string, content: string | Uint8Array): string {
  return `${createHash("sha256").update(content).digest("hex").slice(0, 16)} ${file}`;
}

export function withManifest(files: Files): Files {
  const lines = [...files].map(([file, content]) => `${lineFor(file, content)}\n`);
  return new Map([...files, [MANIFEST, lines.join("")]]);
}

export function overwrite(files: Files, out: string): Replaced {
  const manifest = join(out, MANIFEST);
  const written = new Set(existsSync(manifest) ? readFileSync(manifest, "utf8").split(/\r?\n/) : []);
  const present = (file: string): string | undefined => {
    const stats = lstatSync(join(out, file), { throwIfNoEntry: false });
    return stats && (stats.isFile() ? lineFor(file, readFileSync(join(out, file))) : "not a file");
  };
  const changes = [...files]
    .map(([file, content]) => ({ file, content, old: present(file) }))
    .filter(({ file, content, old }) => old !== lineFor(file, content));
  refuseInputs(changes.map(({ file }) => join(out, file)));

  const edited = changes.flatMap(({ file, old }) => (old && file !== MANIFEST && !written.has(old) ? file : []));
  const copies = folderForCopies(out);
  const moves = edited.map((file) => [file, join(copies, file)] as const);
  writeFolder(new Map(changes.map(({ file, content }) => [file, content])), out, { moves });
  return { edited, folder: join(out, copies) };
}
