/** Finds the handlers that nothing in a movie can call. Where in doubt, a handler counts as one that can be. */
import { parseScript } from "../../compiler/syntax/parse.ts";
import type { Expression, HandlerTree } from "../../compiler/syntax/tree.ts";
import { eachExpression } from "../../compiler/syntax/walk.ts";
import { eventKeys } from "../../compiler/vocabulary/index.ts";
import type { MemberData, MovieData } from "../../runtime/movie/data.ts";
import { allMembers, scriptFileOf } from "../../runtime/movie/source.ts";
import { scriptOf } from "../../runtime/player/scripts/scripts.ts";

/** Called by the player or by an Xtra, beside the usual events. */
const OTHER_ENTRIES = ["new", "birth", "alerthook", "geturl"];
/** With one of these, a movie can use any of its scripts, whatever its name. */
const PICKS_SCRIPTS = /^(scriptnum|setscriptlist|framescript)$/;
/** A shorter word is not taken for the start of a name that a script puts together. */
const SHORTEST_PREFIX = 3;

interface Script {
  readonly file: string;
  readonly member: MemberData;
  readonly handlers: readonly HandlerTree[];
}

/**
 * By script's file, in lower case. `texts` are the scripts' own, and `outside` is any other text that could name a
 * handler: that of other movies, and what Flash movies say.
 */
export function uncallableHandlers(
  data: MovieData,
  texts: Readonly<Record<string, string>>,
  outside: readonly string[],
): Map<string, Set<string>> {
  const members = allMembers(data);
  const scripts = members.flatMap((member): Script[] => {
    const file = scriptFileOf(member);
    if (file === undefined || !/\.ls$/i.test(file)) return [];
    const tree = parseScript(texts[file] ?? "", data.directorVersion);
    return [{ file, member, handlers: [tree, ...tree.factories].flatMap(({ handlers }) => handlers) }];
  });
  const attached = data.score.flatMap(({ behaviors = [] }) => behaviors);
  const names = new Names([
    JSON.stringify(attached),
    ...outside,
    ...members.flatMap((each) => ("text" in each && each.text) || []),
  ]);
  const inScore = new Set(attached.map((each) => String([scriptOf(each)].flat()[0]).toLowerCase()));
  const isNumberedInScore = [...inScore].some((name) => /^\d+$/.test(name));
  const isInUse = ({ type, name }: MemberData): boolean =>
    (type !== "behavior" && type !== "parentScript") ||
    names.picksScripts ||
    (name ? inScore.has(name.toLowerCase()) || names.hasText(name) : isNumberedInScore);

  const reached = new Set<HandlerTree>();
  for (let before = -1; reached.size > before; ) {
    before = reached.size;
    for (const handler of scripts.flatMap(({ member, handlers }) => (isInUse(member) ? handlers : []))) {
      if (reached.has(handler) || !names.has(handler.name.key)) continue;
      reached.add(handler);
      eachExpression(handler.body, (node) => names.note(node));
    }
  }
  return new Map(
    scripts.map(({ file, handlers }) => [
      file,
      new Set(handlers.flatMap((each) => (reached.has(each) ? [] : each.name.key))),
    ]),
  );
}

/** What the handlers that can run have mentioned so far. */
class Names {
  picksScripts = false;
  readonly #words = new Set([...eventKeys, ...OTHER_ENTRIES]);
  readonly #prefixes = new Set<string>();
  #text = "";

  constructor(texts: readonly string[]) {
    for (const text of texts) this.#noteText(text);
  }

  has(key: string): boolean {
    return this.#words.has(key) || [...this.#prefixes].some((prefix) => key.startsWith(prefix));
  }

  hasText(name: string): boolean {
    return this.#text.includes(name.toLowerCase()) || this.has(name.toLowerCase());
  }

  note(node: Expression): void {
    if (node.kind === "string") this.#noteText(node.value);
    if (node.kind === "binary" && node.operator === "&" && node.left.kind === "string") {
      const [prefix = ""] = /\w+$/.exec(node.left.value.toLowerCase()) ?? [];
      if (prefix.length >= SHORTEST_PREFIX) this.#prefixes.add(prefix);
    }
    if (!("name" in node)) return;
    const { key } = node.name;
    this.#words.add(key);
    const isPicked = node.kind === "call" && key === "script" && node.args[0]?.kind !== "string";
    this.picksScripts ||= isPicked || PICKS_SCRIPTS.test(key);
  }

  #noteText(text: string): void {
    this.#text += `${text.toLowerCase()}\n`;
    for (const word of text.toLowerCase().match(/\w+/g) ?? []) this.#words.add(word);
  }
}
