import { createRequire } from "node:module";
import { dirname } from "node:path";

/** Where exitframe itself is, whether this file runs from the source or from `dist`. */
export const packageRoot: string = dirname(createRequire(import.meta.url).resolve("exitframe/package.json"));
