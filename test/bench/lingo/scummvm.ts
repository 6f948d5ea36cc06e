import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export const scummvm = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"]
  .map((folder) => join(folder, "scummvm"))
  .find(existsSync);

/** Runs `work(size)` once in ScummVM's Director 4, by its own clock. It gives nothing for Lingo that is too new. */
export async function timeInScummvm(source, size) {
  const folder = mkdtempSync(join(tmpdir(), "exitframe-scummvm-"));
  const verbose = source.replace(/(^\s*|then )(\w+ = )/gm, "$1set $2");
  writeFileSync(join(folder, "lingotests"), "");
  writeFileSync(
    join(folder, "work.lingo"),
    `${verbose}\nset began = the ticks\nset answer = work(${size})\nput answer && the ticks - began\n`,
  );
  const child = spawn(scummvm, ["-c", join(folder, "settings.ini"), "-p", folder, "directortest"], {
    env: { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: 120_000,
    killSignal: "SIGKILL",
  });
  let output = "";
  const printed = () => /^-- "?(\d+) (\d+)"?\n/m.exec(output);
  child.stdout.on("data", (chunk) => {
    output += chunk;
    if (printed()) child.kill("SIGKILL");
  });
  await new Promise((resolve) => child.on("close", resolve));
  rmSync(folder, { recursive: true });
  const [, answer, ticks] = printed() ?? [];
  return answer && { answer: Number(answer), ms: (ticks * 1000) / 60 };
}
