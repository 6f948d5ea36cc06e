/** The fields and texts that nothing can change, so that what `value` finds in one is known. */
import { operations } from "../resolve/operations.ts";
import type { Program } from "../resolve/program.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import { classes } from "../vocabulary/index.ts";
import type { Texts } from "./texts.ts";

/** To set one of these may change a member's text, or which member has its name. */
const changesText = /^(text|html|rtf|media|name|filename|editable|editabletext)$/;

function memberNamedBy(node: Node): string | undefined {
  const [name] = node.kind === "builtIn" && node.term.name === "member" && node.args.length === 1 ? node.args : [];
  return name?.kind === "literal" && typeof name.value === "string" ? name.value.toLowerCase() : undefined;
}

/** The object whose text a node may change. */
function changedBy(node: Node): Node | undefined {
  if (node.kind === "setText") return node.target;
  if (node.kind === "assign" && node.target.kind === "property" && changesText.test(node.target.name.key))
    return node.target.object;
  if (node.kind !== "method" && node.kind !== "call") return undefined;
  const terms = ["Member", "TextRange"].flatMap((of) => classes.get(of)?.get(node.name.key) ?? []);
  // A member's copy may replace the one that it is given.
  if (node.name.key === "duplicate") return node.args.length > Number(node.kind === "call") ? node : undefined;
  return terms.some(({ parameters, pure }) => parameters && !pure)
    ? node.kind === "method"
      ? node.object
      : node
    : undefined;
}

export class FixedTexts {
  readonly #texts: Map<string, string>;

  constructor({ options, foreignWords, mentions }: Program, bodies: Iterable<Body>) {
    const runsStatements = mentions.doneTexts.length > 0 || mentions.handsOverStatements;
    this.#texts = new Map(foreignWords.size > 0 || runsStatements ? [] : options.names?.texts);
    for (const body of this.#texts.size > 0 ? bodies : []) {
      eachNode(body, (node) => {
        const changed = changedBy(node);
        const name = changed && memberNamedBy(changed);
        const isRenamed = node.kind === "assign" && node.target.kind === "property" && node.target.name.key === "name";
        if (name !== undefined && !isRenamed) this.#texts.delete(name);
        else if (changed || (node.kind === "builtIn" && node.term.name === "newMember")) this.#texts.clear();
      });
    }
  }

  /** All that a node may be, if it is the text of such a member, or one of its lines. */
  of(node: Node): Texts {
    if (node.kind === "probe") return this.of(node.operand);
    if (node.kind === "builtIn" && node.term === operations.readChunk.line && node.args.length === 2)
      return this.of(node.args[0] as Node)?.flatMap((text) => text.split(/\r\n?|\n/));
    const name = node.kind === "property" && node.name.key === "text" ? memberNamedBy(node.object) : undefined;
    const text = name === undefined ? undefined : this.#texts.get(name);
    return text === undefined ? undefined : [text.toLowerCase()];
  }
}
