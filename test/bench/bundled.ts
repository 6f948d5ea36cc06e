import { posix, resolve } from "node:path";
import { rolldown } from "rolldown";

/**
 * Bundles a module as a site would, and runs it. The loader that runs this source renames every class and closure as it
 * is made, which slows `instanceof` and much else. `modules` are given as text, by paths that begin with "/made/".
 */
export async function bundled(entry, modules = new Map()) {
  const texts = new Map([...modules, ["/made/entry.ts", entry]]);
  const plugin = {
    name: "made",
    resolveId(id, importer = "/") {
      if (id === "exitframe") return resolve("runtime/index.ts");
      const path = posix.resolve(posix.dirname(importer), id);
      return (
        [path, `${path}.ts`].find((each) => texts.has(each)) ?? (id.startsWith("~/") ? resolve(id.slice(2)) : null)
      );
    },
    load: (id) => texts.get(id) ?? null,
  };
  const build = await rolldown({ input: "/made/entry.ts", platform: "browser", plugins: [plugin] });
  const { output } = await build.generate({ format: "cjs", strict: true, codeSplitting: false });
  const exports = {};
  new Function("exports", output[0].code)(exports);
  return exports;
}
