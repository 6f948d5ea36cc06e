/** Which scripts are written as classes with `this`, `extends` and a constructor. Each is so only where it is the same. */
import { messageOf } from "../analysis/built-ins.ts";
import type { Analysis } from "../analysis/index.ts";
import { Lineage } from "../analysis/lineage.ts";
import type { HandlerInfo, Program, ScriptInfo } from "../resolve/program.ts";
import type { Body, Node, NodeOf, Variable } from "../resolve/tree.ts";
import { eachNode, nodesIn, someNode, someStep } from "../resolve/walk.ts";

type Bodies = ReadonlyMap<HandlerInfo, Body>;

function bodiesOf(script: ScriptInfo, bodies: Bodies): Body[] {
  return [...script.handlers.values()].map((handler) => bodies.get(handler) as Body);
}

function nodesOf(body: Body): Node[] {
  const nodes: Node[] = [];
  eachNode(body, (node) => void nodes.push(node, ...(node.kind === "choice" ? [node.subject] : [])));
  return nodes;
}

/** Whether a node is the object whose handler is running. A movie script has that as its first parameter. */
export function isMe({ handler, parameters }: Body, node: Node | undefined): boolean {
  if (node?.kind !== "variable") return node?.kind === "me";
  return handler.owner.kind === "movieScript" && node.variable === parameters[0];
}

function isOwnCall(node: Node): node is NodeOf<"call"> {
  return node.kind === "call" && node.isOwn === true;
}

/** The movie scripts that objects are made from, and whose handlers all take `me` or nothing. */
export function movieScriptsAsClasses(program: Program, bodies: Bodies): Set<ScriptInfo> {
  const made = new Set(
    [...bodies.values()].flatMap(({ calls }) =>
      calls.flatMap(({ node }) => (node.kind === "method" && node.parent) || []),
    ),
  );
  const isMethod = (body: Body): boolean => {
    const { handler, parameters, locals } = body;
    const [first] = parameters;
    const takesMe = first ? first.name.key === "me" && !first.facts?.assignments : true;
    const handsMeOn = (node: NodeOf<"call">): boolean =>
      isMe(body, node.args[0]) || (node.args.length === 0 && !readsMe(node.callee));
    const isPlain = !handler.isVariadic && !handler.runsText && !locals.some(({ name }) => name.key === "me");
    return takesMe && isPlain && nodesOf(body).filter(isOwnCall).every(handsMeOn);
  };
  const readsMe = (handler: HandlerInfo | undefined): boolean => handler?.locals.has("me") === true;
  return new Set(
    program.scripts.filter((script) => {
      const { kind, isStatic, handlers, properties } = script;
      const isMade = made.has(script) || handlers.has("new") || handlers.has("birth");
      const isPlain =
        kind === "movieScript" && !isStatic && script.script.factories.length === 0 && !properties.has("me");
      return isPlain && isMade && bodiesOf(script, bodies).every(isMethod);
    }),
  );
}

/** The step `ancestor = script("Actor").new(x)`, if a script's `new` handler begins with it. */
export function ancestorMadeIn(body: Body | undefined): NodeOf<"method"> | undefined {
  const [first] = body?.steps ?? [];
  const { target, value } =
    first?.kind === "run" && first.node.kind === "assign" ? first.node : { target: undefined, value: undefined };
  const isAncestor =
    target?.kind === "variable" && target.variable.scope === "property" && target.variable.name.key === "ancestor";
  return isAncestor && value?.kind === "method" && value.name.key === "new" && value.parent ? value : undefined;
}

function isAncestor(node: Node | undefined): boolean {
  return node?.kind === "variable" && node.variable.scope === "property" && node.variable.name.key === "ancestor";
}

/** The scripts that may extend their ancestors, to judge by the text alone, but for those that have been `refused`. */
export function likelyLineage(program: Program, bodies: Bodies, refused: ReadonlySet<ScriptInfo>): Lineage {
  const { mentions, foreignWords, hasUnknownScripts } = program;
  const isHandedRound = mentions.hasUnknownAncestor || mentions.names.has("ancestor") || foreignWords.has("ancestor");
  if (isHandedRound || hasUnknownScripts || !callsAncestorsPlainly(bodies)) return new Lineage();
  const bases = new Map<ScriptInfo, ScriptInfo>();
  for (const script of program.scripts) {
    const birth = script.handlers.get("new");
    const made = birth && ancestorMadeIn(bodies.get(birth));
    const usesObject = (node: Node): boolean =>
      node.kind === "me" || isOwnCall(node) || (node.kind === "variable" && node.variable.scope === "property");
    if (made?.parent && !refused.has(script) && !made.args.some((arg) => someNode(arg, usesObject)))
      bases.set(script, made.parent);
  }
  for (let count = -1; count !== bases.size; ) {
    count = bases.size;
    for (const [script, base] of bases) if (!canExtend(program, bodies, bases, script, base)) bases.delete(script);
  }
  return new Lineage(bases);
}

/** Whether every `callAncestor` names its handler, and asks it of `me`. */
function callsAncestorsPlainly(bodies: Bodies): boolean {
  const isPlain = (node: Node): boolean =>
    node.kind !== "builtIn" ||
    node.term.name !== "callAncestor" ||
    (messageOf(node) !== undefined && node.args[1]?.kind === "me");
  return [...bodies.values()].every(({ calls }) => calls.every(({ node }) => isPlain(node)));
}

function canExtend(
  program: Program,
  bodies: Bodies,
  bases: ReadonlyMap<ScriptInfo, ScriptInfo>,
  script: ScriptInfo,
  base: ScriptInfo,
): boolean {
  const chain = [base];
  for (let next = bases.get(base); next && !chain.includes(next); next = bases.get(next)) chain.push(next);
  const [top = base] = chain.slice(-1);
  const isPlain = ({ kind, handlers }: ScriptInfo): boolean => kind === "parentScript" && !handlers.has("birth");
  if (chain.includes(script) || top.properties.has("ancestor") || !isPlain(script) || !isPlain(base)) return false;
  // Whoever else has the base as its ancestor must extend it too, or `me` there could be anything.
  const namesBase = (title: string): boolean => title.toLowerCase() === base.title.toLowerCase();
  const others = program.handlers().filter(({ ancestorTitles }) => ancestorTitles.some(namesBase));
  if (others.some(({ owner }) => bases.get(owner) !== base)) return false;
  const fitsBelow = (above: ScriptInfo): boolean =>
    [...script.properties.keys()].every(
      (key) => key === "ancestor" || !(above.properties.has(key) || above.handlers.has(key)),
    ) &&
    [...script.handlers].every(
      ([key, handler]) => !above.properties.has(key) && (key === "new" || canOverride(handler, above, bodies)),
    );
  return chain.every(fitsBelow);
}

function canOverride(handler: HandlerInfo, above: ScriptInfo, bodies: Bodies): boolean {
  const other = above.handlers.get(handler.tree.name.key);
  if (!other) return true;
  const isMethod = ({ receiver, isVariadic }: HandlerInfo): boolean => receiver !== undefined && !isVariadic;
  // `name(me)` runs the script's own handler, whatever a descendant has.
  const isCalledAsOwn = bodiesOf(above, bodies).some(({ calls }) =>
    calls.some(({ node }) => isOwnCall(node) && node.callee === other),
  );
  return (
    isMethod(handler) &&
    isMethod(other) &&
    handler.js === other.js &&
    handler.parameters.length <= other.parameters.length &&
    !isCalledAsOwn
  );
}

export class Classes {
  readonly #constructors = new Map<ScriptInfo, HandlerInfo>();

  constructor(private readonly analysis: Analysis) {
    const { program, bodies } = analysis;
    const { mentions } = program;
    if (mentions.symbols.has("new") || mentions.called.has("handler") || mentions.names.has("handlers")) return;
    for (const script of program.scripts) {
      const birth = script.handlers.get("new");
      if (birth && this.#canConstruct(bodies.get(birth) as Body)) this.#constructors.set(script, birth);
    }
  }

  /** The `new` handler that is written as a script's constructor. */
  constructorOf(script: ScriptInfo): HandlerInfo | undefined {
    return this.#constructors.get(script);
  }

  isConstructor(handler: HandlerInfo): boolean {
    return this.#constructors.get(handler.owner) === handler;
  }

  /** Whether the runtime may make one of a script's objects without setting it up. */
  mayBeRaw(script: ScriptInfo): boolean {
    return script.kind === "movieScript" || this.analysis.types.raw.has(script);
  }

  /** The parameter that `this` stands for, in a movie script that is written as a class. */
  meOf(handler: HandlerInfo): Variable | undefined {
    const { types } = this.analysis;
    return types.asClasses.has(handler.owner) ? types.parametersOf(handler)[0] : undefined;
  }

  #canConstruct(body: Body): boolean {
    const { types, waiting, bodies } = this.analysis;
    const { handler } = body;
    const { owner } = handler;
    const isMethod = owner.kind === "movieScript" ? types.asClasses.has(owner) : handler.receiver !== undefined;
    const isCalledOtherwise =
      types.byName.calledPlainly.has(handler) ||
      bodiesOf(owner, bodies).some(({ calls }) =>
        calls.some(({ node }) => node.kind === "call" && node.callee === handler),
      );
    const givesMe = body.leaves && !someStep(body, (step) => step.kind === "return" && !isMe(body, step.value));
    return (
      isMethod &&
      givesMe &&
      !isCalledOtherwise &&
      !waiting.has(handler) &&
      !handler.isVariadic &&
      !owner.handlers.has("birth") &&
      !owner.tree.factory
    );
  }

  /** Those that were taken to extend their ancestors, where the types show that a script could tell. */
  wronglyExtending(): ScriptInfo[] {
    const { lineage, byName, raw } = this.analysis.types;
    return [...lineage.bases].flatMap(([script, base]) => {
      const isSeen = byName.inspected.has(script) || raw.has(script) || byName.mayBeOnSprite(script);
      const birth = base.handlers.get("new");
      const isBaseMade = !birth || (this.isConstructor(birth) && !this.mayBeRaw(base) && !this.#usesMe(birth, true));
      const isRight =
        !isSeen &&
        isBaseMade &&
        this.constructorOf(script) &&
        this.#usesOnlySuper(script) &&
        !this.#imports(base, script);
      return isRight ? [] : script;
    });
  }

  /** As the ancestor that is called, or made, `me` is the ancestor alone. */
  #usesMe(handler: HandlerInfo, butToReturn = false): boolean {
    const body = this.analysis.bodies.get(handler) as Body;
    let uses = handler.runsText;
    eachNode(body, (node, step) => {
      const isReturned = butToReturn && step.kind === "return" && step.value === node;
      uses ||=
        (node.kind === "me" && !isReturned) ||
        isOwnCall(node) ||
        node.kind === "param" ||
        (node.kind === "choice" && node.subject.kind === "me");
    });
    return uses;
  }

  #usesOnlySuper(script: ScriptInfo): boolean {
    return bodiesOf(script, this.analysis.bodies).every((body) => {
      const made = body.handler === script.handlers.get("new") ? ancestorMadeIn(body) : undefined;
      let isRight = !body.handler.runsText;
      eachNode(body, (node, step) => {
        const { access } = node;
        const isSuper =
          node.kind === "method" && access?.by === "handler" && !access.callees.some((each) => this.#usesMe(each));
        const isAllowed = (inner: Node): boolean =>
          node.kind === "assign"
            ? node.value === made
            : "object" in node && node.object === inner && (isSuper || access?.by === "field");
        if (nodesIn(node).some((inner) => isAncestor(inner) && !isAllowed(inner))) isRight = false;
        if (isAncestor(node) && step.kind !== "run" && Object.values(step).includes(node)) isRight = false;
        if (node.kind === "builtIn" && node.term.name === "callAncestor" && access?.by !== "handler") isRight = false;
        if (node.kind === "choice" && isAncestor(node.subject) && !node.taken) isRight = false;
        if (step.kind === "if" && step.branches.some(({ condition }) => isAncestor(condition))) isRight = false;
      });
      return isRight && (!made || made.access?.by === "handler");
    });
  }

  /** Whether a script's module must load another's, however indirectly. A class cannot extend one that is yet to load. */
  #imports(start: ScriptInfo, sought: ScriptInfo): boolean {
    const { bodies, types } = this.analysis;
    const loaded = new Set([start]);
    for (const script of loaded) {
      for (const above of types.lineage.chainOf(script)) loaded.add(above);
      for (const { node } of bodiesOf(script, bodies).flatMap(({ calls }) => calls)) {
        const { makes, callees } = node.access?.by === "handler" ? node.access : { makes: undefined, callees: [] };
        for (const each of makes ? [makes] : callees.map(({ owner }) => owner).filter(({ isStatic }) => isStatic))
          loaded.add(each);
      }
    }
    return loaded.has(sought);
  }
}
