/** Director prints a symbol as its scripts first spelt it, even where a text that the movie reads comes to it first. */
import type { Analysis } from "../analysis/index.ts";
import { quoted } from "../quoting.ts";
import { eachNode } from "../resolve/walk.ts";
import { docComment } from "./comments.ts";
import { type Stmt, word } from "./typescript/tree.ts";

/** The module that lists them, if any symbol can be made from a text. */
export function spellingsModule({ program, bodies }: Analysis): Stmt[] | undefined {
  const { foreignWords, scripts } = program;
  const given = scripts.flatMap(({ source }) => source.parameters ?? []).flatMap((each) => Object.values(each));
  const isSpeltOtherwise = (word: string): boolean =>
    (program.mentions.symbols.get(word.toLowerCase()) ?? word) !== word;
  const hasParameters = given.some(
    (value) => typeof value === "object" && JSON.stringify(value).match(/\w+/g)?.some(isSpeltOtherwise),
  );
  let makesSymbols = hasParameters || foreignWords.size > 0;
  const spellings = new Map<string, string>();
  for (const body of bodies.values()) {
    eachNode(body, (node) => {
      const name =
        node.kind === "builtIn"
          ? node.term.name
          : node.kind === "property" || node.kind === "method"
            ? node.name.key
            : "";
      makesSymbols ||= node.kind === "do" || name === "value" || name === "symbol";
      const isKey = node.kind === "property" && (node.access?.by === "key" || node.access?.by === "name");
      if ((node.kind === "symbol" || isKey) && !spellings.has(node.name.key))
        spellings.set(node.name.key, node.name.text);
    });
  }
  if (!makesSymbols || spellings.size === 0) return undefined;
  const items = [...spellings.values()].map((text) => word(quoted(text)));
  return [
    ...docComment(["How the scripts spell their symbols. One that is read from a text, in any case, is printed so."]),
    { kind: "declare", keyword: "export const", target: word("spellings"), value: { kind: "array", items } },
  ];
}
