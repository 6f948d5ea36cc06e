import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Vitest's global set-up: a folder for what test files share, which lasts for one run. */
export default function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), "exitframe-tests-"));
  project.provide("runFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
