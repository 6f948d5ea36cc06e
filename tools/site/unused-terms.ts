import { join } from "node:path";
import { parseAst } from "rolldown/parseAst";
import { normalizePath, type Plugin } from "vite";
import { packageRoot } from "../node/package-root.ts";

const inPackage = (folder: string): string => `${normalizePath(join(packageRoot, folder))}/`;
const VOCABULARY = ["runtime/script", "runtime/values"].map(inPackage);
/** Code from here can look a term up by a name that is put together while it runs. */
const DYNAMIC = ["runtime/lingo", "compiler"].map(inPackage);
const CALLED_BY_JAVASCRIPT = ["constructor", "tostring", "valueof"];

/**
 * A bundler drops unused functions, but keeps every member of a class, and `Sprite`, `Member` and `the` have hundreds.
 * This builds with none of them, puts back those that the output names, and builds again until none is missing.
 */
export async function buildWithoutUnusedTerms(build: (plugin: Plugin) => Promise<unknown>): Promise<void> {
  const named = new Set(CALLED_BY_JAVASCRIPT);
  for (let complete = false; !complete; ) {
    const dropped = new Set<string>();
    await build({
      name: "exitframe:unused-terms",
      transform(code, id) {
        if (!VOCABULARY.some((folder) => id.startsWith(folder))) return undefined;
        return { code: keepOnly(named, code, dropped), map: null };
      },
      generateBundle(_options, bundle) {
        const chunks = Object.values(bundle).filter((output) => output.type === "chunk");
        const dynamic = chunks.some(({ modules }) =>
          Object.entries(modules).some(
            ([id, { renderedLength }]) => renderedLength > 0 && DYNAMIC.some((folder) => id.startsWith(folder)),
          ),
        );
        const words = new Set(chunks.flatMap(({ code }) => code.toLowerCase().match(/\w+/g) ?? []));
        const missing = [...dropped].filter((term) => dynamic || words.has(term));
        for (const term of missing) named.add(term);
        complete = missing.length === 0;
        if (!complete) for (const file of Object.keys(bundle)) delete bundle[file];
      },
    });
  }
}

function keepOnly(named: ReadonlySet<string>, code: string, dropped: Set<string>): string {
  let kept = "";
  let from = 0;
  for (const statement of parseAst(code).body) {
    const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (declaration?.type !== "ClassDeclaration") continue;
    for (const part of declaration.body.body) {
      if (part.type !== "MethodDefinition" || part.computed || part.key.type !== "Identifier") continue;
      const term = part.key.name.toLowerCase();
      if (named.has(term)) continue;
      dropped.add(term);
      kept += code.slice(from, part.start);
      from = part.end;
    }
  }
  return kept + code.slice(from);
}
