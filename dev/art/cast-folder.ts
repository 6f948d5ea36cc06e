import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { MemberData } from "../../runtime/movie/data.ts";
import { packageRoot } from "../../tools/node/package-root.ts";

/** A library of `cast` that is being written. */
export class CastFolder {
  readonly members: MemberData[] = [];
  private readonly folder: string;

  constructor(name: string) {
    this.folder = join(packageRoot, "cast", name);
    mkdirSync(this.folder, { recursive: true });
  }

  /** Writes a member's file, and returns its name. */
  file(memberName: string, extension: string, bytes: Uint8Array): string {
    const file = `${memberName.toLowerCase().replaceAll(" ", "-")}.${extension}`;
    writeFileSync(join(this.folder, file), bytes);
    return file;
  }

  finish(): void {
    const file = join(this.folder, "cast.json");
    const rounded = (_key: string, value: unknown): unknown =>
      typeof value === "number" ? Number(value.toFixed(3)) : value;
    writeFileSync(file, JSON.stringify({ format: 1, members: this.members }, rounded));
    const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
    execFileSync(process.execPath, [biome, "format", "--write", file]);
  }
}
