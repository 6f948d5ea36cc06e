/**
 * What a variable must hold, to judge by the names that follow its dots: `crate.weight` is of a property list if no
 * script or object of the runtime has a `weight`. This is evidence, and no proof.
 */
import { isCore } from "../resolve/expressions.ts";
import type { Program } from "../resolve/program.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { eachNode, nodesIn, someNode, someStep } from "../resolve/walk.ts";
import { classes } from "../vocabulary/index.ts";
import type { SeenTypes } from "./evidence.ts";
import { placesOfVariable } from "./places.ts";

const wordsOfClasses: Readonly<Record<string, string>> = {
  List: "list",
  PropList: "propList",
  Sprite: "sprite",
  Member: "member",
};

const nobody: readonly string[] = [];

/** Nothing, where a use says nothing. A word that is no type's stands for what cannot be assumed. */
function ownersOf(program: Program, kind: "property" | "method" | "index", key: string): string[] | undefined {
  const { mentions, scripts, movieHandlers } = program;
  if (isCore(key) || key === "count" || (kind === "method" && movieHandlers.has(key))) return undefined;
  const having = scripts.filter((each) => (kind === "method" ? each.handlers : each.properties).has(key));
  if (having.some(({ mayBeAncestor }) => mayBeAncestor)) return undefined;
  const ofScripts = having.map(({ title }) => `script ${title}`);
  if (kind === "index") return ["propList", ...ofScripts];
  const ofRuntime = [...classes].flatMap(([of, terms]) => (terms.has(key) ? (wordsOfClasses[of] ?? of) : []));
  const all = [...ofScripts, ...ofRuntime, ...(having.some(({ kind }) => kind === "behavior") ? ["sprite"] : [])];
  if (kind === "method") return /^([gs]et(at|a?prop)|new|birth)$/.test(key) || !all.length ? undefined : all;
  const mayBeKey = all.length === 0 || mentions.keys.has(key) || mentions.symbols.has(key);
  return mayBeKey ? ["propList", ...all] : all;
}

/** Whether a node only takes an object apart, hands it on, or asks if it is there. */
function treatsAsObject(parent: Node, node: Node): boolean {
  switch (parent.kind) {
    case "index":
      return parent.object === node && parent.index.kind === "symbol";
    case "property":
      return !isCore(parent.name.key) || parent.name.key === "voidp";
    case "comparison":
      return nodesIn(parent).some((side) => side.kind === "literal" && side.value === undefined);
    case "builtIn":
      return parent.term.name === "voidP" || parent.term.name === "put";
    default:
      return /^(method|call|assign|list|propList|choice)$/.test(parent.kind);
  }
}

/** An object of a script can gain properties that it does not declare, and so pass for a property list. */
function makesObject(node: Node): boolean {
  if (node.kind === "builtIn") return /^(script|xtra|rawNew)$/.test(node.term.name);
  return (node.kind === "call" || node.kind === "method") && /^(new|birth|mnew)$/.test(node.name.key);
}

function common(these: readonly string[] | undefined, those: readonly string[]): readonly string[] {
  return these === undefined || these === those ? those : these.filter((word) => those.includes(word));
}

export function typesImpliedByUse(program: Program, bodies: Iterable<Body>): SeenTypes {
  const owners = new Map<string, readonly string[]>();
  const ownersByUse = new Map<string, string[] | undefined>();
  for (const body of bodies) {
    const narrow = (node: Node, allowed: readonly string[] | undefined): void => {
      if (node.kind !== "variable" || node.variable.scope === "temporary" || !allowed) return;
      const [place = ""] = placesOfVariable(body.handler, node.variable);
      owners.set(place, common(owners.get(place), allowed));
    };
    eachNode(body, (parent) => {
      const { kind } = parent;
      if (kind === "literal" || kind === "variable" || kind === "list" || kind === "propList") return;
      for (const node of nodesIn(parent))
        if (node.kind === "variable" && !treatsAsObject(parent, node)) narrow(node, nobody);
      if (kind === "assign" && parent.target.kind === "variable" && someNode(parent.value, makesObject))
        narrow(parent.target, nobody);
      if ((kind !== "property" && kind !== "method" && kind !== "index") || parent.object.kind !== "variable") return;
      const name = kind !== "index" ? parent.name : parent.index.kind === "symbol" ? parent.index.name : undefined;
      if (!name) return;
      const use = `${kind} ${name.key}`;
      if (!ownersByUse.has(use)) ownersByUse.set(use, ownersOf(program, kind, name.key));
      narrow(parent.object, ownersByUse.get(use));
    });
    someStep(body, (step) => {
      if (step.kind === "case") narrow(step.subject, nobody);
      if (step.kind === "if") for (const { condition } of step.branches) narrow(condition, nobody);
      return false;
    });
  }
  return new Map(
    [...owners].flatMap(([place, words]) => (new Set(words).size === 1 ? [[place, new Set([...words, "0"])]] : [])),
  );
}
