/** What a handler names that the runtime or the movie may lack. */
import { isCore } from "../resolve/expressions.ts";
import { operations } from "../resolve/operations.ts";
import type { Program } from "../resolve/program.ts";
import type { Body, Finding, Node, NodeOf } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import type { Place } from "../syntax/tree.ts";
import { classes, isDirectorTerm, isXtraHandler, membersNamed, spriteKindTerms } from "../vocabulary/index.ts";
import { classOf } from "./types.ts";

/** Whether nothing in the runtime or the program could answer to a name. */
function isUnsupported(program: Program, { object, name: { key } }: NodeOf<"property" | "method">): boolean {
  const { propertiesNamed, handlersNamed, mentions, foreignWords } = program;
  const owner = classOf(object.type);
  if (isCore(key) || owner === "PropList" || typeof owner === "object") return false;
  const isDeclared = propertiesNamed.has(key) || handlersNamed.has(key) || foreignWords.has(key);
  if (owner && classes.has(owner)) {
    const isOfSprite = owner === "Sprite" && (isDeclared || spriteKindTerms.has(key) || !isDirectorTerm(key));
    const isOfList = owner === "List" && /^([gs]eta?prop|deleteprop)$/.test(key);
    return !classes.get(owner)?.has(key) && !isOfSprite && !isOfList;
  }
  const isUniversal = /^(count|script|handlers?|rawnew|new|char|word|item|line)$/;
  if (isDeclared || !isDirectorTerm(key) || membersNamed(key).length > 0 || isUniversal.test(key)) return false;
  return ![program.options.names?.words, mentions.symbols, mentions.keys, mentions.words].some((set) => set?.has(key));
}

export function findingsIn(program: Program, body: Body): Finding[] {
  const findings = [...body.findings];
  const find = (kind: Finding["kind"], term: string, { line, column }: Place): void =>
    void findings.push({ kind, term, line, column });
  const findMember = (node: Node | undefined): void => {
    if (node?.kind === "literal" && typeof node.value === "string") find("member", node.value, node);
  };
  eachNode(body, (node) => {
    if (node.kind === "assign" && node.target.kind === "property") {
      const { object, name } = node.target;
      const owner = classOf(object.type);
      const term = typeof owner === "string" && owner !== "PropList" ? classes.get(owner)?.get(name.key) : undefined;
      if (owner === "Sprite" && name.key === "member") findMember(node.value);
      if (term?.matters) find("remembered", term.name, name);
      if (term && !term.parameters && !term.accepts)
        find("unsupported", `setting ${String(owner).toLowerCase()}.${term.name}`, name);
    }
    if (node.kind !== "property" && node.kind !== "method") return;
    const { object, name, access } = node;
    const owner = classOf(object.type);
    if (node.kind === "method" && name.key === "play" && owner === "SoundChannel") findMember(node.args[0]);
    if (access?.by !== "name" || (object.kind === "builtIn" && object.term === operations.unsupported)) return;
    if (isUnsupported(program, node)) {
      const prefix = typeof owner === "string" ? owner.charAt(0).toLowerCase() + owner.slice(1) : "";
      find("unsupported", `${prefix}.${name.text}${node.kind === "method" ? "()" : ""}`, name);
    }
    const { key } = name;
    const isKnown = program.handlersNamed.has(key) || program.foreignWords.has(key) || membersNamed(key).length > 0;
    if (node.kind === "method" && !isKnown && !isXtraHandler(key) && !isDirectorTerm(key) && !/^m[A-Z]/.test(name.text))
      find("handler", name.text, name);
  });
  return findings.sort((a, b) => a.line - b.line || a.column - b.column);
}
