import type { MovieFolder } from "./movie-folder.ts";

/** A module that exports a movie's `scripts`, as a `MovieSource` has them. Node and the Vite plug-in both build it. */
export function scriptsModule({ scripts }: MovieFolder): string {
  const files = [...scripts];
  return [
    ...files.map(([, path], index) => `import * as script${index} from ${JSON.stringify(path)};`),
    `export const scripts = { ${files.map(([file], index) => `${JSON.stringify(file)}: script${index}`).join(", ")} };`,
  ].join("\n");
}
