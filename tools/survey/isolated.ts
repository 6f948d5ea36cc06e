import { fork } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { makeScratch, removeScratch } from "../node/scratch.ts";
import { failure, type Visited } from "./finding.ts";
import type { Visit } from "./visit.ts";

const CHILD = fileURLToPath(new URL(`child${extname(import.meta.url)}`, import.meta.url));
/** A movie that is only slow stops playing after this share of its time, and still reports. */
const PLAYING_SHARE = 0.8;

/** Visits a movie in a process of its own, which is ended after `seconds`. It never rejects. */
export function visitIsolated(job: Omit<Visit, "deadline">, seconds: number): Promise<Visited> {
  // A process that is killed cannot clear away its import.
  const scratch = makeScratch("survey-import");
  const env = { ...process.env, EXITFRAME_SCRATCH: scratch };
  const child = fork(CHILD, { env, serialization: "advanced", stdio: ["ignore", "ignore", "ignore", "ipc"] });
  const clearAway = (): void => {
    child.kill("SIGKILL");
    removeScratch(scratch);
  };
  process.once("exit", clearAway);
  return new Promise((resolve) => {
    let visited: Visited | undefined;
    const timer = setTimeout(() => {
      visited ??= failure(`It did not finish in ${seconds} seconds of real time.`);
      child.kill("SIGKILL");
    }, seconds * 1000);
    child.once("message", (message: Visited) => {
      visited = message;
    });
    child.on("error", (error) => {
      visited ??= failure(error.message);
    });
    child.once("close", (code, signal) => {
      clearTimeout(timer);
      process.off("exit", clearAway);
      clearAway();
      resolve(visited ?? failure(`The player ended with ${signal ?? `status ${code}`}, perhaps for want of memory.`));
    });
    child.send({ ...job, deadline: Date.now() + seconds * 1000 * PLAYING_SHARE } satisfies Visit);
  });
}
