/** Sets our decompilation of a file beside that of `projectorrays`. A difference is a lead: either may be wrong. */
import { readFileSync } from "node:fs";
import { strToU8 } from "fflate";
import { DirectorFile } from "projectorrays/node";
import { meaningOf } from "../../compiler/syntax/meaning.ts";
import { parseScript } from "../../compiler/syntax/parse.ts";
import { decodeCastList } from "../../importer/container/cast-list.ts";
import { Container } from "../../importer/container/container.ts";
import { orSalvage } from "../../importer/import-error.ts";

/** The library says what it thinks on the console, and throws on files that it cannot read. */
async function theirScripts(data: Uint8Array): Promise<{ scriptId: number; lingo: string }[] | undefined> {
  try {
    const file = await DirectorFile.read(data);
    const scripts = file.dumpScripts().casts.flatMap((cast) => cast.scripts);
    file.destroy();
    return scripts;
  } catch {
    return undefined;
  }
}

export async function secondOpinion(path: string): Promise<string[]> {
  const data = readFileSync(path);
  const file = orSalvage<Container | undefined>(
    () => new Container(data),
    () => undefined,
  );
  const theirs = file && (await theirScripts(data));
  if (!file || !theirs) return [`${file ? "projectorrays" : "the importer"} cannot read it`];
  const { version, decode } = file.config;
  const meaning = (text: string): ReturnType<typeof meaningOf> => meaningOf(parseScript(text, version));
  const casts = decodeCastList(file).filter(({ path: linked }) => !linked);
  return theirs.flatMap(({ scriptId, lingo }) => {
    // The library does not say for certain which cast a script is in.
    const ours = casts.flatMap(({ owner }) =>
      orSalvage(
        () => [meaning(file.scriptsOf(owner).decompiled(scriptId).text)],
        () => [],
      ),
    );
    return [...meaning(decode(strToU8(lingo, true)))].flatMap(([handler, steps]) => {
      const alike = ours.map((each) => steps.findIndex(({ text }, at) => text !== each.get(handler)?.[at]?.text));
      if (alike.includes(-1)) return [];
      const at = Math.max(0, ...alike);
      return `${handler}: we read \`${ours[alike.indexOf(at)]?.get(handler)?.[at]?.text}\`, and it reads \`${steps[at]?.text}\``;
    });
  });
}
