import { readFileSync } from "node:fs";
import { join } from "node:path";
import { portScripts } from "../../compiler/index.ts";
import { relinked, scriptsOfMovie } from "../../compiler/movie.ts";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { packageRoot } from "../../tools/node/package-root.ts";

const games = ["bricks", "pairs"];

function stockLibrary(): [string, string][] {
  const read = (file: string): string => readFileSync(join(packageRoot, "cast/stock-lingo", file), "utf8");
  const json = read("cast.json");
  const scripts = scriptsOfMovie({
    format: 1,
    stage: { width: 1, height: 1 },
    cast: JSON.parse(json).members,
    score: [],
  });
  const { files } = portScripts(scripts.map((script) => ({ ...script, isAttached: true, text: read(script.file) })));
  return [["cast.json", relinked(json)], ...files.map(({ file, text }): [string, string] => [file, text])];
}

/** The ports that the project keeps, by their paths from its root. The library comes first, since the games link it. */
export async function* checkedInPorts(): AsyncGenerator<[path: string, text: string]> {
  for (const [file, text] of stockLibrary()) yield [`cast/stock/${file}`, text];
  for (const game of games) {
    const { files } = await portMovie(join(packageRoot, "movies", game));
    for (const [file, content] of files) yield [`movies/ports/${game}/${file}`, content.toString()];
  }
}
