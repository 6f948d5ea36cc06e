/** Follows a guide as its reader would. CONTRIBUTING.md says what each kind of code block means. */
import { execFile, spawn } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { marked } from "marked";
import { expect, onTestFinished } from "vitest";
import { commandFile } from "../support/command.ts";
import { projectRoot, scratchFolder, userEnvironment } from "../support/files.ts";

export function blocksOf(page) {
  const blocks = [];
  marked.walkTokens(marked.lexer(readFileSync(join(projectRoot, page), "utf8")), ({ type, lang = "", text }) => {
    const [language, ...words] = lang.split(" ");
    if (type !== "code") return;
    blocks.push(words[0] === "from" ? { language, text, quotes: words[1] } : { language, text, file: words[0] });
  });
  return blocks;
}

/** A terminal in which `npm link` has been run. */
function linkedEnvironment() {
  const prefix = scratchFolder();
  for (const folder of ["bin", "lib/node_modules"]) mkdirSync(join(prefix, folder), { recursive: true });
  symlinkSync(projectRoot, join(prefix, "lib/node_modules/exitframe"));
  symlinkSync(commandFile, join(prefix, "bin/exitframe"));
  chmodSync(commandFile, 0o755);
  return {
    ...userEnvironment,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    NO_COLOR: "1",
    npm_config_prefix: prefix,
    npm_config_global_prefix: prefix,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    // `npm install` would otherwise build the package again, while other tests are running it.
    npm_config_ignore_scripts: "true",
  };
}

const withoutNumbers = (text) => text.replace(/\d[\d,]*/g, "0").replace(/\b0 (\w+?)s?\b/g, "0 $1");

export class Reader {
  env = linkedEnvironment();
  /** What the last block of commands printed. */
  output = "";
  /** Of the last server that the guide started, which runs until the test ends. */
  address;

  constructor(files = {}) {
    this.cwd = scratchFolder(files);
  }

  async follow(blocks) {
    for (const { language, text, file, quotes } of blocks) {
      if (quotes) continue;
      if (language === "diff") this.#change(file, text);
      else if (file) this.#write(file, `${text}\n`);
      else if (language === "text") this.#expectOutput(text);
      else if (language === "sh") await this.#runAll(text);
      else throw new Error(`Nothing tests this block:\n${text}`);
    }
  }

  #write(file, text) {
    mkdirSync(dirname(join(this.cwd, file)), { recursive: true });
    writeFileSync(join(this.cwd, file), text);
  }

  #change(file, diff) {
    const without = (sign) =>
      diff
        .split("\n")
        .flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1)))
        .join("\n");
    const text = readFileSync(join(this.cwd, file), "utf8");
    expect(text).toContain(without("+"));
    this.#write(
      file,
      text.replace(without("+"), () => without("-")),
    );
  }

  #expectOutput(text) {
    for (const line of text.split("\n")) expect(withoutNumbers(this.output)).toContain(withoutNumbers(line));
  }

  async #runAll(text) {
    this.output = "";
    for (const line of text.split("\n").filter(Boolean)) {
      const [, folder] = /^cd (\S+)$/.exec(line) ?? [];
      if (folder) this.cwd = resolve(this.cwd, folder);
      else await (/^(exitframe play|npm start)\b/.test(line) ? this.#serve(line) : this.#run(line));
    }
  }

  async #run(line) {
    const { cwd, env } = this;
    const [hasFailed, output] = await new Promise((done) =>
      execFile("sh", ["-c", line], { cwd, env }, (error, stdout, stderr) => done([error !== null, stdout + stderr])),
    );
    expect(hasFailed, `${line}\n${output}`).toBe(/# fails$/.test(line));
    this.output += output;
  }

  async #serve(line) {
    const { cwd, env } = this;
    const server = spawn("sh", ["-c", line], { cwd, env, detached: true });
    onTestFinished(() => server.exitCode === null && process.kill(-server.pid, "SIGINT"));
    this.address = await new Promise((done, fail) => {
      let output = "";
      const hear = (text) => {
        output += text;
        this.output += text;
        const [, address] = /Playing at (\S+)/.exec(output) ?? [];
        if (address) done(address);
      };
      server.stdout.on("data", hear);
      server.stderr.on("data", hear);
      server.on("exit", () => fail(new Error(`${line}\n${output}`)));
    });
    expect((await fetch(this.address)).status).toBe(200);
  }
}
