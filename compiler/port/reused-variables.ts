/** A variable that holds a name and later a record is two variables. This finds its lives, and names each apart. */
import { constantNamed } from "../../runtime/values/index.ts";
import type { Analysis } from "../analysis/index.ts";
import { isAny, Kind, type Type } from "../analysis/types.ts";
import { type HandlerInfo, isGlobalIn } from "../resolve/program.ts";
import type { Block, Expression, ExpressionOf, HandlerTree, Name, Statement } from "../syntax/tree.ts";
import { blocksOf, eachWithin, expressionsOf, someExpression, someStatement } from "../syntax/walk.ts";

type Mention = ExpressionOf<"name">;

/** Loops are gone through twice each, so the work doubles with their depth. */
const deepestLoops = 6;
const mostVariables = 64;

/** Some assignments, and all the reads that may see one of them. */
class Life {
  #root: Life = this;
  readonly mentions = new Set<Mention>();

  get root(): Life {
    while (this.#root !== this.#root.#root) this.#root = this.#root.#root;
    return this.#root;
  }

  join(other: Life): void {
    other.root.#root = this.root;
  }
}

class Lives {
  readonly entry = new Life();
  readonly all = new Map<Mention, Life>();
  isTooDeep = false;
  /** For each loop around the statement, what may be in the variable as a turn ends early. */
  readonly #loops: Life[][] = [];

  constructor(private readonly key: string) {}

  #isOwn(node: Expression | undefined): node is Mention {
    return node?.kind === "name" && node.name.key === this.key;
  }

  #read(root: Expression, now: readonly Life[]): void {
    eachWithin(root, (node) => {
      if (!this.#isOwn(node)) return;
      const [first = this.entry, ...others] = now;
      for (const other of others) first.join(other);
      this.all.get(node)?.join(first);
      this.all.set(node, first);
    });
  }

  #set(target: Mention): Life[] {
    const life = this.all.get(target) ?? new Life();
    this.all.set(target, life);
    return [life];
  }

  block({ statements }: Block, before: readonly Life[]): readonly Life[] {
    return statements.reduce((now, statement) => [...new Set(this.#statement(statement, now))], before);
  }

  #statement(statement: Statement, now: readonly Life[]): readonly Life[] {
    if (statement.kind === "assign" && this.#isOwn(statement.target)) {
      this.#read(statement.value, now);
      return this.#set(statement.target);
    }
    if (statement.kind === "while" || statement.kind === "count" || statement.kind === "each")
      return this.#loop(statement, now);
    for (const node of expressionsOf(statement)) this.#read(node, now);
    if (statement.kind === "exitRepeat" || statement.kind === "nextRepeat") this.#loops.at(-1)?.push(...now);
    if (statement.kind !== "if" && statement.kind !== "case") return now;
    return [...blocksOf(statement).flatMap((block) => this.block(block, now)), ...(statement.otherwise ? [] : now)];
  }

  #loop(loop: Statement & { kind: "while" | "count" | "each" }, before: readonly Life[]): readonly Life[] {
    this.isTooDeep ||= this.#loops.length >= deepestLoops;
    if (this.isTooDeep) return before;
    if (loop.kind !== "while") this.#read(loop.kind === "count" ? loop.from : loop.items, before);
    const own = loop.kind !== "while" && this.#isOwn(loop.variable) ? loop.variable : undefined;
    let now = own && loop.kind === "count" ? this.#set(own) : before;
    for (let turn = 0; turn < 2; turn++) {
      const early: Life[] = [];
      if (loop.kind !== "each")
        for (const node of expressionsOf(loop))
          if (!(loop.kind === "count" && node === loop.from)) this.#read(node, now);
      if (loop.kind === "each" && !own) this.#read(loop.variable, now);
      this.#loops.push(early);
      const after = this.block(loop.body, own && loop.kind === "each" ? this.#set(own) : now);
      this.#loops.pop();
      now = [...new Set([...now, ...after, ...early])];
    }
    return now;
  }
}

/** The mentions of a variable, life by life. The first life has its name, and whatever it holds as its handler begins. */
function livesOf({ body }: HandlerTree, key: string, isParameter: boolean): Mention[][] {
  const lives = new Lives(key);
  lives.block(body, [lives.entry]);
  if (lives.isTooDeep) return [];
  const groups = new Map<Life, Mention[]>([[lives.entry.root, []]]);
  for (const [mention, { root }] of lives.all) if (!groups.get(root)?.push(mention)) groups.set(root, [mention]);
  const [first = [], ...rest] = groups.values();
  // A name that is never set is no variable.
  return isParameter ? [first, ...rest] : [[...first, ...(rest.shift() ?? [])], ...rest];
}

/** Text that a handler runs finds its variables by name, and so does a Director 4 call. */
function canRename({ tree }: HandlerInfo, key: string): boolean {
  const names = (node: Expression): boolean =>
    node.kind !== "name" &&
    "name" in node &&
    (/^(do|value)$/.test(node.name.key) || (node.kind === "call" && node.name.key === key));
  return !someStatement(
    tree.body,
    (statement) => statement.kind === "tell" || expressionsOf(statement).some((node) => someExpression(node, names)),
  );
}

function sortOf(type: Type): string {
  if (isAny(type)) return "any";
  const kinds =
    (type.kinds & Kind.Boolean && type.kinds & Kind.Integer ? type.kinds & ~Kind.Boolean : type.kinds) & ~Kind.Void;
  const classes = type.classes.map((of) => (typeof of === "string" ? of : of.js));
  return [
    kinds,
    ...classes.sort(),
    type.list?.items.type.kinds,
    type.record?.fields.map(({ name }) => name.key).sort(),
  ].join();
}

export class ReusedVariables {
  readonly #found: { tree: HandlerTree; name: Name; lives: Mention[][] }[] = [];

  /** Gives every life of every variable a name of its own, in the handlers' trees. */
  constructor(handlers: readonly HandlerInfo[]) {
    for (const handler of handlers) {
      const { tree, locals, owner, receiver } = handler;
      const isParameter = (key: string): boolean => tree.parameters.some((each) => each.key === key);
      const reused = [...locals].filter(([key, { assignments }]) => assignments + Number(isParameter(key)) > 1);
      for (const [key, { name }] of reused.slice(0, mostVariables)) {
        const isLocal =
          !owner.properties.has(key) &&
          !isGlobalIn(handler, key) &&
          key !== "me" &&
          key !== receiver?.key &&
          !constantNamed(key);
        const lives = isLocal && canRename(handler, key) ? livesOf(tree, key, isParameter(key)) : [];
        if (lives.length > 1) this.#found.push({ tree, name, lives });
      }
    }
    for (const { name, lives } of this.#found) for (const [index, life] of lives.entries()) rename(life, name, index);
  }

  get areAny(): boolean {
    return this.#found.length > 0;
  }

  /** Lives that hold one sort of value are one variable after all. */
  joinAlike({ bodies, types }: Analysis): void {
    const byTree = new Map(
      [...bodies.values()].map((body) => [body.handler.tree, [...body.parameters, ...body.locals]]),
    );
    for (const { tree, name, lives } of this.#found) {
      const sorts = lives.map((_, index) => {
        const variable = byTree.get(tree)?.find((each) => each.name.key === keyOf(name, index));
        return variable ? sortOf(types.of(variable).type) : "";
      });
      const distinct = [...new Set(sorts)];
      for (const [index, life] of lives.entries()) rename(life, name, distinct.indexOf(sorts[index] as string));
    }
  }
}

function keyOf({ key }: Name, life: number): string {
  return life === 0 ? key : `${key} ${life}`;
}

function rename(mentions: readonly Mention[], name: Name, life: number): void {
  const text = life === 0 ? name.text : `${name.text}${/\d$/.test(name.text) ? "_" : ""}${life + 1}`;
  for (const mention of mentions) mention.name = { ...mention.name, text, key: keyOf(name, life) };
}
