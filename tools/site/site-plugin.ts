import type { Plugin } from "vite";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { materialOf } from "./material.ts";
import type { Site } from "./site.ts";

const SITE_MODULE = "virtual:exitframe/site";
/** A movie's number follows it. */
const MATERIAL_MODULE = "virtual:exitframe/material-";

/** Gives pages the site's movies. In one file they are imported at once: a dynamic import would keep unused code. */
export function siteModule({ pages, movies }: Site, inOneFile: boolean, options: OpenOptions): Plugin {
  const addresses = movies.map(({ path }) => JSON.stringify(`${path}?movie`));
  const isStudied = pages.some(({ file }) => file === "study.html");
  const entries = movies.map(({ path: _, ...about }, index) => {
    const movie = inOneFile ? `movie${index}` : `(await import(${addresses[index]})).default`;
    const material = `loadMaterial: async () => (await import("${MATERIAL_MODULE}${index}")).default`;
    return `{ ...${JSON.stringify(about)}, load: async () => ${movie}, ${isStudied ? material : ""} }`;
  });
  const code = [
    ...(inOneFile ? addresses.map((address, index) => `import movie${index} from ${address};`) : []),
    `export const movies = [${entries}];`,
  ].join("\n");
  return {
    name: "exitframe:site",
    resolveId: (id) => (id === SITE_MODULE || id.startsWith(MATERIAL_MODULE) ? `\0${id}` : undefined),
    async load(id) {
      if (id === `\0${SITE_MODULE}`) return code;
      const movie = id.startsWith(`\0${MATERIAL_MODULE}`) && movies[Number(id.slice(MATERIAL_MODULE.length + 1))];
      if (!movie) return undefined;
      const material = materialOf(await openMovie(movie.path, options));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(material))});`;
    },
  };
}
