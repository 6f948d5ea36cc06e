/** Whether a built movie must carry the Lingo compiler, which is so if its modules can run text as Lingo. */
import { parseSync, Visitor } from "rolldown/utils";
import { theProperties } from "../../compiler/vocabulary/index.ts";
import { bundleScripts } from "../node/bundle-scripts.ts";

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

/** The properties that take Lingo as text. */
const settings = new Set([
  "scriptText",
  ...[...theProperties.values()].filter(({ name, accepts }) => accepts && /Script$/.test(name)).map(({ name }) => name),
]);

function runsText(bundle: string): boolean {
  let isFound = false;
  const namesOfThe = new Set<string>();
  /** Where `the` is imported, or is followed by a plain name. Anywhere else, any of its properties may be meant. */
  const plainUses = new Set<number>();
  const uses: { name: string; start: number }[] = [];
  new Visitor({
    ImportDeclaration({ source, specifiers }) {
      // Any other is a module that only the site's own settings can find, and so it has not been read.
      isFound ||= source.value !== "exitframe" && source.value !== "exitframe/unstable";
      for (const each of specifiers) {
        const name = each.type === "ImportSpecifier" && "name" in each.imported ? each.imported.name : undefined;
        isFound ||= name === undefined || entries.has(name);
        if (name === "the") namesOfThe.add(each.local.name);
        if (each.type === "ImportSpecifier") plainUses.add(each.imported.start).add(each.local.start);
      }
    },
    ImportExpression() {
      isFound = true;
    },
    MemberExpression({ object, computed }) {
      if (!computed && object.type === "Identifier") plainUses.add(object.start);
    },
    Identifier(node) {
      isFound ||= settings.has(node.name);
      uses.push(node);
    },
    Literal({ value }) {
      isFound ||= typeof value === "string" && settings.has(value);
    },
  }).visit(parseSync("scripts.js", bundle).program);
  return isFound || uses.some(({ name, start }) => namesOfThe.has(name) && !plainUses.has(start));
}

/** It reads the scripts as they are bundled, with all that they import. `compiled` has the code of the Lingo, by id. */
export async function needsCompiler(
  root: string,
  ids: ReadonlyMap<string, string>,
  compiled: (id: string) => string | undefined = () => undefined,
): Promise<boolean> {
  // The site's own build may know how to load what this one cannot, and otherwise says what is wrong.
  return bundleScripts(root, [...ids], { format: "es", compiled }).then(
    ({ code }) => runsText(code),
    () => true,
  );
}
