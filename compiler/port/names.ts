/** The names of a port's files, classes and types. */
import { className, portedName } from "../resolve/names.ts";
import type { Program, ScriptInfo } from "../resolve/program.ts";
import type { Expression } from "../syntax/tree.ts";
import { eachExpression } from "../syntax/walk.ts";
import { runtimeExports } from "../vocabulary/index.ts";
import type { Import } from "./typescript/tree.ts";

const builtIns =
  /^(Math|Number|Array|Object|Generator|Symbol|String|Error|Record|Partial|Iterator|Map|Set|Date|Boolean|Function|Promise)$/;

function kebabCase(name: string): string {
  return name.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, "-").toLowerCase();
}

/** A script with no name is called for what it does. */
function purposeOf({ handlers, kind, source }: ScriptInfo): string | undefined {
  const [first] = [...handlers.values()].filter(
    ({ tree }) => !/^(new|birth|get\w+(list|description|tooltip))$/.test(tree.name.key),
  );
  if (!first || kind !== "behavior") return first?.tree.name.text;
  const calls: (Expression & { kind: "call" | "method" })[] = [];
  eachExpression(first.tree.body, (node) => void ("args" in node && calls.push(node)));
  const [place] = calls.find(({ name }) => name.key === "go")?.args ?? [];
  const event = first.tree.name.key === "anonymoushandler" ? "" : first.tree.name.text;
  if (place?.kind === "string") return `${/^mouse/i.test(event) ? "click " : ""}go to ${place.value}`;
  if (place?.kind === "the" && place.name.key === "frame" && calls.length === 1) return "hold frame";
  const own = calls.find(({ name }) => !runtimeExports.has(name.text) && name.key !== "go");
  if (own && event) return `${own.name.text} on ${event}`;
  return source.place
    ? `${source.place} ${event.replace(/^(begin|end)sprite$/i, "sprite").replace(/^\w*frame$/i, "frame") || "frame"}`
    : `on ${event || "frame"}`;
}

/** `gWorld`, `pShip` and `myRow` are a world, a ship and a row. */
export function withoutPrefix(name: string): string {
  return name.replace(/^(?:[gp]|my|the|temp|which|an?)_?(?=\p{Lu})/u, "");
}

export class Names {
  readonly #scripts = new Map<ScriptInfo, Import>();
  readonly #types = new Set<string>();
  readonly #files: Set<string>;

  /** Unless it `renamesFiles`, each module is called as its script's file was. */
  constructor(program: Program, reservedFiles: readonly string[], renamesFiles: boolean) {
    const isUnnamed = ({ title }: ScriptInfo): boolean => /^((script|member|behavior)\W*)?\d+$/i.test(title);
    const isTidy = (script: ScriptInfo): boolean =>
      !renamesFiles || (/(^|\/)[a-z][a-z\d-]*\.ls$/.test(script.source.file) && !isUnnamed(script));
    const kept = program.scripts.filter(isTidy).map(({ source }) => portedName(source.file));
    this.#files = new Set([...kept, ...reservedFiles].map((file) => file.toLowerCase()));
    for (const script of program.scripts) if (!isUnnamed(script)) this.#types.add(script.js);
    for (const { script, factories } of program.files()) {
      const name = isUnnamed(script) ? this.#forPurpose(script) : script.js;
      const { file } = script.source;
      const from = isTidy(script)
        ? portedName(file)
        : this.file(file.replace(/[^/]*$/, "") + kebabCase(name).slice(0, 80));
      this.#scripts.set(script, { name, from });
      for (const factory of factories) this.#scripts.set(factory, { name: factory.js, from });
    }
  }

  /** Of several that do one thing, each after the first is told apart by its place in the score. */
  #forPurpose(script: ScriptInfo): string {
    const purpose = (purposeOf(script) ?? script.title).slice(0, 60);
    const { place } = script.source;
    return this.type(purpose, place && !purpose.startsWith(place) ? `${purpose} at ${place.slice(0, 30)}` : undefined);
  }

  script(script: ScriptInfo): Import {
    return this.#scripts.get(script) as Import;
  }

  /** A name that no other class or type has. `qualified` is tried before a number is. */
  type(title: string, qualified?: string): string {
    const isTaken = (name: string): boolean => this.#types.has(name) || runtimeExports.has(name) || builtIns.test(name);
    const isFree = !isTaken(className(title, () => false));
    const name = className(isFree ? title : (qualified ?? title), isTaken, qualified ? "" : "Script");
    this.#types.add(name);
    return name;
  }

  /** A module that no other file is called like. */
  file(stem: string): string {
    // Windows keeps these names for devices.
    const base = /(^|\/)(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-script` : stem;
    let file = `${base}.ts`;
    for (let number = 2; this.#files.has(file.toLowerCase()); number++) file = `${base}-${number}.ts`;
    this.#files.add(file.toLowerCase());
    return file;
  }
}
