/** `npm run games -- FOLDER [NAME...]` replays our recording of each real game that is in FOLDER. */
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { printable } from "../../tools/cli/failure.ts";
import { findGame, gameNames, readGame, recordingFile } from "./game.ts";
import { type ReplayOptions, replay } from "./replay.ts";

const HOME = fileURLToPath(new URL(".", import.meta.url));

type Options = ReplayOptions & { readonly learned?: boolean };

async function verdict(folder: string, name: string, options: Options): Promise<string> {
  const game = readGame(HOME, name);
  const path = findGame(folder, game);
  if (!path) return "missing";
  const fault = await replay(
    game,
    path,
    options.learned ? { ...options, ported: true, learn: recordingFile(HOME, name) } : options,
  );
  return fault ? `fail: ${fault}` : "pass";
}

await new Command("npm run games --")
  .argument("<folder>", "holds checkouts of the games' repositories")
  .argument("[names...]", "default: every game")
  .option("--ported", "also port each game, and compare the port's trace and picture")
  .option("--learned", "the same, with a port that has learned types from the recording")
  .option("--chromium", "also play each game in Chromium, and compare the last pictures")
  .option("--rewound", "also play each game from the study page's checkpoints, and compare the traces and pictures")
  .option("--shots <folder>", "write each game's stage at the end")
  .action(async (folder: string, names: string[], options: Options, command: Command) => {
    const known = gameNames(HOME);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown) command.error(`There is no game "${unknown}". There are: ${known.join(", ")}.`, { exitCode: 2 });
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) command.error(`${folder} is not a folder.`);
    for (const name of names.length > 0 ? names : known) {
      const said = await verdict(folder, name, options).catch(
        (error: Error) => `fail: ${error.message.split("\n")[0]}`,
      );
      if (said.startsWith("fail")) process.exitCode = 1;
      console.log(printable(`${name} ${said}`));
    }
  })
  .parseAsync();
