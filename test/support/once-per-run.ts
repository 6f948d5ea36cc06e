import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject, vi } from "vitest";

/** The first test file to ask does the job, in a new folder. The others, in any worker, wait for it. */
export async function oncePerRun(name, job) {
  const folder = join(inject("runFolder"), name);
  const outcome = `${folder}.outcome`;
  if (mkdirSync(folder, { recursive: true })) {
    writeFileSync(`${outcome}.new`, await job(folder).then(() => "", String));
    renameSync(`${outcome}.new`, outcome);
  }
  await vi.waitUntil(() => existsSync(outcome), { timeout: 200_000 });
  const failure = readFileSync(outcome, "utf8");
  if (failure) throw new Error(`The ${name} could not be made. ${failure}`);
  return folder;
}
