import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "./input-error.ts";
import { namesInOutput } from "./output.ts";

/** A folder that a command fills afresh each time. A hidden file lists what it wrote, so that only that is removed. */
export class ResultsFolder {
  readonly #manifest: string;

  /** Throws at once if the folder is somebody else's. */
  constructor(
    readonly path: string,
    kind: "survey" | "exploration",
  ) {
    this.#manifest = join(path, `.exitframe-${kind}`);
    if (namesInOutput(path).length > 0 && !existsSync(this.#manifest))
      throw new InputError(path, `This folder is not empty, and is not an earlier ${kind}. Choose another.`);
  }

  /** Writes these files, and then removes the earlier results that are not among them. */
  replace(files: ReadonlyMap<string, string | Uint8Array>): void {
    const earlier = existsSync(this.#manifest) ? readFileSync(this.#manifest, "utf8").split("\n").filter(Boolean) : [];
    mkdirSync(this.path, { recursive: true });
    writeFileSync(this.#manifest, [...earlier, ...files.keys()].join("\n"));
    for (const [name, content] of files) writeFileSync(join(this.path, name), content);
    for (const name of earlier) if (!files.has(name)) rmSync(join(this.path, basename(name)), { force: true });
    writeFileSync(this.#manifest, [...files.keys()].join("\n"));
  }
}

/** For a command that a user may paste into a shell. */
export function shellWord(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
