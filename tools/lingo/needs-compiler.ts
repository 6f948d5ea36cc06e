/** Whether a built movie must carry the Lingo compiler, which is so if its modules can run text as Lingo. */
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseSync, Visitor } from "rolldown/utils";
import { theProperties } from "../../compiler/vocabulary/index.ts";
import { readText } from "../node/read-file.ts";

/** The exports that run text, and those that reach any term by a name that is known only as the movie runs. */
const entries = new Set([
  "value",
  "doLingo",
  "doAndWait",
  "tell",
  "getProperty",
  "setProperty",
  "send",
  "callHandler",
  "behaviorsType",
  "dataIn",
  "props",
  "ask",
  "handlers",
]);

/** The same, among the names that only compiled Lingo uses. */
const compiledEntries = new Set(["$getNamed", "$setNamed", "$callAndLink"]);

/** The properties that take Lingo as text. */
const settings = new Set([
  "scriptText",
  ...[...theProperties.values()].filter(({ name, accepts }) => accepts && /Script$/.test(name)).map(({ name }) => name),
]);

interface Survey {
  runsText: boolean;
  readonly imports: string[];
}

function survey(path: string, code: string): Survey {
  const found: Survey = { runsText: false, imports: [] };
  const isRuntime = (source: { value: unknown } | null): boolean => source?.value === "exitframe";
  const follow = (source: { value: unknown } | null): void => {
    if (typeof source?.value === "string" && source.value.startsWith(".")) found.imports.push(source.value);
  };
  const namesOfThe = new Set<string>();
  /** Where `the` is imported, or is followed by a plain name. Anywhere else, any of its properties may be meant. */
  const plainUses = new Set<number>();
  const uses: { name: string; start: number }[] = [];
  new Visitor({
    ImportDeclaration({ source, specifiers, importKind }) {
      if (importKind === "type") return;
      follow(source);
      for (const each of isRuntime(source) ? specifiers : []) {
        const name = each.type === "ImportSpecifier" && "name" in each.imported ? each.imported.name : undefined;
        found.runsText ||= name === undefined || entries.has(name);
        if (name === "the") namesOfThe.add(each.local.name);
        if (each.type === "ImportSpecifier") plainUses.add(each.imported.start).add(each.local.start);
      }
    },
    ExportNamedDeclaration({ source, specifiers }) {
      follow(source);
      found.runsText ||=
        isRuntime(source) &&
        specifiers.some(({ local }) => !("name" in local) || entries.has(local.name) || local.name === "the");
    },
    ExportAllDeclaration({ source }) {
      follow(source);
      found.runsText ||= isRuntime(source);
    },
    ImportExpression({ source }) {
      if (source.type === "Literal") follow(source);
      found.runsText ||= source.type !== "Literal" || isRuntime(source);
    },
    MemberExpression({ object, computed }) {
      if (!computed && object.type === "Identifier") plainUses.add(object.start);
    },
    Identifier(node) {
      found.runsText ||= settings.has(node.name) || compiledEntries.has(node.name);
      uses.push(node);
    },
    Literal({ value }) {
      found.runsText ||= typeof value === "string" && settings.has(value);
    },
  }).visit(parseSync(path, code).program);
  found.runsText ||= uses.some(({ name, start }) => namesOfThe.has(name) && !plainUses.has(start));
  return found;
}

function moduleAt(from: string, specifier: string): string | undefined {
  const base = resolve(dirname(from), specifier);
  const endings = ["", ".ts", ".tsx", ".js", ".mjs", "/index.ts", "/index.js"];
  return [...endings.map((ending) => base + ending), base.replace(/\.js$/, ".ts")].find(
    (path) => /\.m?[jt]sx?$/.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
}

/** `modules` is the code of each script, by its path. The modules that they import by a relative path are read too. */
export function needsCompiler(modules: ReadonlyMap<string, string>): boolean {
  const all = new Map(modules);
  for (const [path, code] of all) {
    const { runsText, imports } = survey(path, code);
    if (runsText) return true;
    for (const next of imports.flatMap((each) => moduleAt(path, each) ?? []))
      if (!all.has(next)) all.set(next, readText(next));
  }
  return false;
}
