#!/usr/bin/env node
import { createRequire } from "node:module";
import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { reportFailure } from "./failure.ts";

const WRONG_CALL = 2;
const MOVIE = "a movie folder, a .ls file, a Director file or a rule game";

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Expected a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : " up"}.`,
    );
  };
}

function encoding(): Option {
  return new Option(
    "--encoding <name>",
    "of Lingo text or a Director file, such as macintosh or shift_jis (default: UTF-8, or the file's own)",
  ).argParser((name) => {
    const known = normalizeEncoding(name);
    if (known && known !== "replacement") return known;
    throw new InvalidArgumentError("There is no such encoding.");
  });
}

function params(): Option {
  const option = new Option("--param <name=value>", "for externalParamValue, as a web page would give it; repeatable");
  option.attributeName = () => "params";
  return option.argParser((text, earlier: Record<string, string> | undefined) => {
    const at = text.indexOf("=");
    if (at < 1) throw new InvalidArgumentError("Expected NAME=VALUE.");
    return { ...earlier, [text.slice(0, at)]: text.slice(at + 1) };
  });
}

function include(): Option {
  const help = "also take this file, folder or pattern with * from beside the movie; repeatable";
  return new Option("--include <path>", help).argParser((path, earlier: string[] = []) => [...earlier, path]);
}

// Each command is imported when it is called, so that one does not wait for another's libraries.
const program = new Command("exitframe")
  .description("Plays, tests, ports and publishes Director-style movies.")
  .version(createRequire(import.meta.url)("exitframe/package.json").version)
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride();

program
  .command("play")
  .description("serve a movie on localhost, reloading on save; with no movie, the gallery")
  .argument("[movie]", MOVIE)
  .option("--port <number>", "default: 5173, or the next that is free", wholeNumber(0, 65_535))
  .option("--no-open", "do not open a browser")
  .addOption(encoding())
  .addOption(params())
  .addOption(include())
  .action(async (movie, options) => (await import("./play.ts")).play(movie, options));

program
  .command("run")
  .description("play a movie headless, printing what put prints")
  .argument("<movie>", MOVIE)
  .option("--seed <number>", "for random (default: the input file's, or 1)", wholeNumber(-(2 ** 31), 2 ** 32 - 1))
  .addOption(
    new Option("--frames <number>", "how many to play (default: one, or until just past the last input)")
      .argParser(wholeNumber(1))
      .conflicts("ms"),
  )
  .option("--ms <number>", "how long to play, on the movie's own clock", wholeNumber(0))
  .option("--input <file>", "timed clicks and keys, or a recording")
  .option("--trace <file>", "write what happened, as a JSON object on each line")
  .option("--screenshot <file.png>", "write the stage as it is at the end")
  .option("--keep-going", "report each script error once, drop its handler, and play on")
  .addOption(encoding())
  .addOption(params())
  .addOption(include())
  .action(async (movie, options) => (await import("./run.ts")).run(movie, options));

program
  .command("explore")
  .description("search for input that runs all of a movie, and report its errors and what was never reached")
  .argument("<movie>", MOVIE)
  .option("--seconds <number>", "how long to search, in real time", wholeNumber(1, 86_400), 60)
  .option(
    "--out <folder>",
    "for the input files, the report and the pictures: new, empty or an earlier exploration (default: a temporary one)",
  )
  .option("--browser", "draw the pictures that have Flash or video in an installed Chromium")
  .option("--from <recordings...>", "also go on from these input files")
  .option("--seed <number>", "for the input and for random", wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
  .option("--processes <number>", "how many search at once (default: one for each core)", wholeNumber(1, 64))
  .addOption(encoding())
  .addOption(params())
  .addOption(include())
  .action(async (movie, options) => (await import("./explore.ts")).exploreCommand(movie, options));

program
  .command("survey")
  .description("explore many movies briefly, and report which play and what stops the rest")
  .argument("<paths...>", "Director movies, or folders of them")
  .option("--ms <number>", "how long to play each in all, on its own clock", wholeNumber(1), 600_000)
  .option("--seed <number>", "for the input and for random", wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
  .option("--timeout <seconds>", "the most real time for one movie", wholeNumber(1, 86_400), 120)
  .option(
    "--out <folder>",
    "for the contact sheet and input files: new, empty or an earlier survey (default: a temporary one)",
  )
  .option("--json", "print the survey as JSON")
  .addOption(encoding())
  .addOption(params())
  .action(async (paths, options) => (await import("./survey.ts")).survey(paths, options));

program
  .command("new")
  .description("start a small working movie")
  .argument("<folder>", "a new or empty folder")
  .action(async (folder) => (await import("./new.ts")).startMovie(folder));

program
  .command("build")
  .description("write a movie as a static site that works from any sub-path")
  .argument("<movie>", MOVIE)
  .requiredOption("--out <folder>", "a new or empty folder, or an earlier build")
  .option("--sourcemap", "add source maps, so that an error gives its line. They hold the scripts' text")
  .option("--study", "add the study page, with the movie's scripts and its lesson")
  .option("--offline", "make it an app that can be installed, and that plays with no network")
  .option("--zip", "also write it as FOLDER.zip, for itch.io; if --out ends in .zip, write only that")
  .option("--force", "write into a folder that holds other files")
  .addOption(encoding())
  .addOption(params())
  .addOption(include())
  .action(async (movie, options) => (await import("./build.ts")).build(movie, options));

program
  .command("selfhost")
  .description("write one script that plays the Shockwave movies of old web pages")
  .requiredOption("--out <folder>", "a new or empty folder, or one that it wrote before")
  .option("--force", "write into a folder that holds other files")
  .action(async (options) => (await import("./selfhost.ts")).selfhost(options));

program
  .command("check")
  .description("report the errors in Lingo and TypeScript, and what stands in the way of running it")
  .argument("<paths...>", `each ${MOVIE}, or a folder of .ls files`)
  .option("--json", "print the report as JSON")
  .addOption(encoding())
  .action(async (paths, options) => (await import("./check.ts")).check(paths, options));

program
  .command("port")
  .description("write a project: a movie folder whose scripts are TypeScript")
  .argument("<movie>", `${MOVIE}, or a folder of .ls files`)
  .requiredOption("--out <folder>", "a new or empty folder")
  .option("--force", "write into a folder that holds other files")
  .addOption(encoding())
  .addOption(params())
  .addOption(include())
  .option("--learn <recordings...>", "play these input files, and assume the types that they show")
  .option("--explore", "the same, with the input that it explores the movie with")
  .option("--only-data", "assume that each text that value reads is only data, and check that")
  .option(
    "--proof-ms <number>",
    "how long to explore the movie in all, on its own clock, for input to try the port on (default: 300000)",
    wholeNumber(0),
  )
  .action(async (movie, options) => (await import("./port.ts")).port(movie, options));

program
  .command("compare")
  .description("play two movies with one input, and name the first moment at which they differ")
  .argument("<a>", MOVIE)
  .argument("<b>", "another, such as its port")
  .option("--seed <number>", "for random (default: the input file's, or 1)", wholeNumber(-(2 ** 31), 2 ** 32 - 1))
  .option("--ms <number>", "how long to play (default: a second past the last input, or 10000)", wholeNumber(0))
  .option("--input <file>", "timed clicks and keys, or a recording")
  .addOption(new Option("--explore", "make up the input, as explore does (default: for 30000 ms)").conflicts("input"))
  .option("--out <folder>", "for the two pictures of a difference (default: a temporary one)")
  .addOption(encoding())
  .addOption(params())
  .addOption(include())
  .action(async (a, b, options) => (await import("./compare.ts")).compare(a, b, options));

program
  .command("accept")
  .description("make a project's replay test expect the movie as it plays now")
  .argument("<folder>", "a folder that port or new wrote")
  .action(async (folder) => (await import("./accept.ts")).accept(folder));

program
  .command("import")
  .description("write a Director movie or cast as a movie folder")
  .argument("<file>", "a .dir, .dxr or .dcr, with its casts beside it, or a .cst, .cxt or .cct")
  .requiredOption("--out <folder>", "a new or empty folder")
  .option("--all-movies", "also take every movie beside it, not only those that its scripts name")
  .addOption(encoding())
  .addOption(params())
  .addOption(include())
  .action(async (file, options) => (await import("./import.ts")).importCommand(file, options));

program
  .command("rules")
  .description("step a rule game, printing a JSON line for each step")
  .argument("<game>", "a link, or a file with a link, a cgl.init script, JSON or rules")
  .requiredOption("--steps <file>", "a JSON array of { pad, roll }")
  .action(async (game, options) => (await import("./rules.ts")).rules(game, options));

// A reader that has gone, as `head` does, is not a fault.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else reportFailure(error);
}
