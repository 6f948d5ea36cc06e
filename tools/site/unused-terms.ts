import { join } from "node:path";
import { parseAst } from "rolldown/parseAst";
import { type ESTree, Visitor } from "rolldown/utils";
import { normalizePath, type Plugin } from "vite";
import { packageRoot } from "../node/package-root.ts";

const inPackage = (folder: string): string => `${normalizePath(join(packageRoot, folder))}/`;
const [SCRIPT_API, VALUES] = [inPackage("runtime/script"), inPackage("runtime/values")];
const VOCABULARY = [SCRIPT_API, VALUES];
/** These cannot import the script API, so a word in them names none of its terms. */
const ENGINE = ["runtime/imaging", "runtime/movie", "runtime/player", "runtime/render", "runtime/web"].map(inPackage);
/** Code from here can look a term up by a name that is put together while it runs. */
const DYNAMIC = ["runtime/lingo", "compiler"].map(inPackage);
const MOVIE_DATA = "\0exitframe-movie:";
const FEATURES = `${inPackage("runtime/movie")}features.ts`;
const CALLED_BY_JAVASCRIPT = ["constructor", "tostring", "valueof"];

/**
 * A bundler drops unused functions, but keeps every member of a class, and `Sprite`, `Member` and `the` have hundreds.
 * This builds with none of them, puts back those that the output names, and builds again until none is missing.
 * The player's optional features are switched on in the same way.
 */
export async function buildWithoutUnusedTerms(build: (plugin: Plugin) => Promise<unknown>): Promise<void> {
  const named = new Map(VOCABULARY.map((folder) => [folder, new Set(CALLED_BY_JAVASCRIPT)]));
  const needed = new Set<string>();
  for (let complete = false; !complete; ) {
    const unneeded = new Set<string>();
    const dropped = new Map(VOCABULARY.map((folder) => [folder, new Set<string>()]));
    await build({
      name: "exitframe:unused-terms",
      transform(code, id) {
        if (id === FEATURES) return { code: switchFeatures(needed, code, unneeded), map: null };
        const folder = VOCABULARY.find((each) => id.startsWith(each)) ?? "";
        const [kept, lost] = [named.get(folder), dropped.get(folder)];
        return kept && lost ? { code: keepOnly(kept, code, lost), map: null } : undefined;
      },
      generateBundle(_options, bundle) {
        const modules = Object.values(bundle).flatMap((output) =>
          output.type === "chunk" ? Object.entries(output.modules) : [],
        );
        const dynamic = modules.some(([id, { renderedLength }]) => renderedLength > 0 && isUnder(DYNAMIC, id));
        complete = true;
        for (const [folder, terms] of dropped) {
          const callers = modules.filter(
            ([id]) => folder === VALUES || !(isUnder(ENGINE, id) || isHowler(id) || id.startsWith(MOVIE_DATA)),
          );
          const words = new Set(callers.flatMap(([id, { code }]) => wordsOf(code ?? "", isUnder(VOCABULARY, id))));
          for (const term of terms) {
            if (!dynamic && !words.has(term)) continue;
            named.get(folder)?.add(term);
            complete = false;
          }
        }
        const outside = modules.filter(([id]) => !isUnder([...ENGINE, VALUES], id) && !isHowler(id));
        const mentioned = new Set(
          outside.flatMap(([id, { code }]) =>
            id.startsWith(SCRIPT_API) ? wordsOf(code ?? "", true) : (code?.toLowerCase().match(/\w+/g) ?? []),
          ),
        );
        for (const word of unneeded) {
          if (!dynamic && !mentioned.has(word)) continue;
          needed.add(word);
          complete = false;
        }
        if (!complete) for (const file of Object.keys(bundle)) delete bundle[file];
      },
    });
  }
}

function isHowler(id: string): boolean {
  return id.includes("/node_modules/howler/");
}

/** Turns each `neededFor(...)` into true or false. */
function switchFeatures(needed: ReadonlySet<string>, code: string, unneeded: Set<string>): string {
  return code.replace(/= neededFor\(([^)]*)\)/g, (_call, list: string) => {
    const words = list.toLowerCase().match(/\w+/g) ?? [];
    const isOn = words.some((word) => needed.has(word));
    if (!isOn) for (const word of words) unneeded.add(word);
    return `= ${isOn}`;
  });
}

function isUnder(folders: readonly string[], id: string): boolean {
  return folders.some((folder) => id.startsWith(folder));
}

/** The properties that code reads by name. In anyone's code but our own, a key or a one-word string may be one too. */
function wordsOf(code: string, isOurs: boolean): string[] {
  const words: string[] = [];
  const note = (key: ESTree.Node): void => {
    if (key.type === "Identifier") words.push(key.name);
  };
  new Visitor({
    MemberExpression: ({ property }) => note(property),
    ObjectPattern({ properties }) {
      for (const property of properties) if (property.type === "Property") note(property.key);
    },
    ObjectExpression({ properties }) {
      for (const property of isOurs ? [] : properties) if (property.type === "Property") note(property.key);
    },
    Literal({ value }) {
      if (typeof value === "string" && /^\w+$/.test(value) && !isOurs) words.push(value);
    },
  }).visit(parseAst(code));
  return words.map((word) => word.toLowerCase());
}

function keepOnly(named: ReadonlySet<string>, code: string, dropped: Set<string>): string {
  const kept = withoutMethods(code, ({ key, start, end }) => {
    if (key.type === "PrivateIdentifier")
      return !new RegExp(`\\.#${key.name}\\b`).test(code.slice(0, start) + code.slice(end));
    const term = key.type === "Identifier" && key.name.toLowerCase();
    if (!term || named.has(term)) return false;
    dropped.add(term);
    return true;
  });
  // What was dropped may have been all that called a private method.
  return kept === code ? code : keepOnly(named, kept, dropped);
}

function withoutMethods(code: string, isUnused: (method: ESTree.MethodDefinition) => boolean): string {
  let kept = "";
  let from = 0;
  for (const statement of parseAst(code).body) {
    const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (declaration?.type !== "ClassDeclaration") continue;
    for (const part of declaration.body.body) {
      if (part.type !== "MethodDefinition" || part.computed || !isUnused(part)) continue;
      kept += code.slice(from, part.start);
      from = part.end;
    }
  }
  return kept + code.slice(from);
}
