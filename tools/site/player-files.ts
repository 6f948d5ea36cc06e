/** Gives a page that opens Director files what a build would have given each movie, and the worker that reads them. */
import { join } from "node:path";
import type { Plugin } from "vite";
import { STANDARD_FONTS } from "../node/fonts.ts";
import { packageRoot } from "../node/package-root.ts";
import { flashFollowerCode } from "../vite/flash-module.ts";
import { pageEntry } from "./page-entries.ts";

const MODULE = "virtual:exitframe/player-files";
const WITHOUT = 'export const worker = "", fonts = {}, makeFollowers = () => ({});';

/** A site that opens no files must not ship these, though its study page has the code for them. */
export function playerFiles(opensFiles: boolean): Plugin {
  return {
    name: "exitframe:player-files",
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      // As a chunk of this build, the worker shares the compiler's file with the page.
      return opensFiles ? code(this.emitFile({ type: "chunk", id: join(packageRoot, pageEntry("worker")) })) : WITHOUT;
    },
  };
}

function code(worker: string): string {
  const paths: string[] = [];
  const addressOf = (path: string): string => `address${paths.push(path) - 1}`;
  const fonts = STANDARD_FONTS.map(({ family, address }) => `${JSON.stringify(family)}: ${addressOf(address)}`);
  const flash = flashFollowerCode(addressOf);
  return [
    'import * as web from "exitframe/unstable";',
    `export const worker = import.meta.ROLLUP_FILE_URL_${worker};`,
    ...paths.map((path, index) => `import address${index} from ${JSON.stringify(`${path}?url`)};`),
    `export const fonts = { ${fonts} };`,
    `export const makeFollowers = () => ({ flash: ${flash}, video: web.videoFollower() });`,
  ].join("\n");
}
