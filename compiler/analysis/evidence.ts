/** The types that were seen as a movie played. Where nothing can be proved of a value, a port may assume those. */
import type { HandlerInfo, Program, ScriptInfo } from "../resolve/program.ts";
import type { Node, Variable } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import type { Cell } from "./cell.ts";
import { canBeField, RecordShape } from "./record-shape.ts";
import type { Solver } from "./solver.ts";
import {
  floatType,
  integerType,
  isAny,
  Kind,
  objectType,
  pendingType,
  scalarType,
  sizes,
  stringType,
  symbolType,
  type Type,
  voidType,
  widest,
} from "./types.ts";

/** For each place, the words for the types that were seen there. */
export type SeenTypes = ReadonlyMap<string, ReadonlySet<string>>;

const typesOfWords: ReadonlyMap<string, Type> = new Map([
  ["void", voidType],
  ["integer", integerType(sizes.any)],
  // Scripts write TRUE and 1 alike.
  ["boolean", scalarType(Kind.Boolean | Kind.Integer, sizes.any)],
  ["float", floatType],
  ["string", stringType],
  ["symbol", symbolType],
  ["list", objectType("List")],
  ["propList", objectType("PropList")],
  ["point", objectType("Point", { hasFractions: true })],
  ["rect", objectType("Rect", { hasFractions: true })],
  ["sprite", objectType("Sprite")],
  ["member", objectType("Member")],
]);

/** The words for the values of a type. A class that has no word is left out, so a check refuses it. */
export function wordsFor(program: Program, type: Type): string[] | undefined {
  if (isAny(type)) return undefined;
  const scalars = { integer: Kind.Integer, boolean: Kind.Boolean, float: Kind.Float, string: Kind.String };
  const objects = type.classes.map((of) =>
    typeof of === "string"
      ? [...typesOfWords].find(([, each]) => each.classes[0] === of)?.[0]
      : scriptCalled(program, of.title) === of
        ? `script ${of.title}`
        : undefined,
  );
  return [
    ...Object.entries(scalars).flatMap(([word, kind]) => (type.kinds & kind ? word : [])),
    ...objects.filter((word) => word !== undefined),
    ...(type.kinds & Kind.Void ? ["void"] : []),
  ];
}

function scriptCalled(program: Program, title: string): ScriptInfo | undefined {
  const script = program.scriptTitled(title);
  const isAlone = program.scripts.filter((each) => each.title === title).length === 1;
  return isAlone && script?.source.name === title && !title.includes("|") && script.kind !== "movieScript"
    ? script
    : undefined;
}

/** The variable itself and, for a property, all those of its name. */
export function placesOfVariable({ owner, tree }: HandlerInfo, { scope, name: { key } }: Variable): string[] {
  if (scope === "global") return [key];
  return scope === "property" ? [`${owner.title}:${key}`, `.${key}`] : [`${owner.title}:${tree.name.key}:${key}`];
}

/** What a script calls a value. The records that it calls alike are taken for one sort. */
export function titleOf(node: Node): string {
  if (node.kind === "variable") return node.variable.name.text;
  if (node.kind === "call") return `${node.name.text} result`;
  return keyReadBy(node)?.text ?? ("object" in node ? `${titleOf(node.object)} item` : "data");
}

/** The key that a node reads, if its object is a property list. */
function keyReadBy(node: Node): Name | undefined {
  if (node.kind === "property") return node.name;
  const key =
    node.kind === "index" ? node.index : node.kind === "method" && /^geta?prop$/.test(node.name.key) && node.args[0];
  return key && key.kind === "symbol" ? key.name : undefined;
}

/** The places that a node's value tells of, its own first. */
export function placesOf(handler: HandlerInfo, node: Node): string[] {
  if (node.kind === "variable")
    return node.variable.scope === "temporary" ? [] : placesOfVariable(handler, node.variable);
  if (!/^(property|index|method|call|builtIn|arithmetic|negate)$/.test(node.kind)) return [];
  const { line, column } = node.kind === "index" ? node.index : node;
  const key = keyReadBy(node);
  return [`${handler.owner.title}:${line}:${column}:${node.kind}`, ...(key ? [`#${key.key}`] : [])];
}

export class Evidence {
  readonly #types = new Map<string, Type | undefined>();
  readonly shapes = new Map<string, { title: string; shape: RecordShape }>();
  /** One cell serves for every field of a name whose type is assumed, as one check does. */
  readonly fields = new Map<string, { name: Name; cell: Cell }>();

  constructor(
    private readonly program: Program,
    private readonly solver: Solver,
    private readonly seen: SeenTypes,
  ) {}

  /**
   * What was seen of a value, if that is a type worth assuming. Each list of places is asked only if nothing was seen
   * at those before it, so a line that never ran is taken to be like those that did.
   */
  typeAt(title: string, ...choices: (readonly (string | undefined)[])[]): Type | undefined {
    const seenAt = (places: readonly (string | undefined)[]): string[] =>
      places.flatMap((place) => [...(this.seen.get(place ?? "") ?? [])]);
    const words = choices.map(seenAt).find((found) => found.length > 0) ?? [];
    const id = [title, ...words].join("\n");
    if (!this.#types.has(id)) this.#types.set(id, this.#read(new Set(words), title));
    return this.#types.get(id);
  }

  /** Any list at all, for a value that is indexed and was never seen to be an object of a script. */
  anyList(title: string, place: string | undefined): Type | undefined {
    if (![...(this.seen.get(place ?? "") ?? [])].every((word) => /^(list|propList|point|rect|void)$/.test(word)))
      return undefined;
    const lists = ["list", "propList", "point", "rect"].map((word) => typesOfWords.get(word) as Type);
    return { ...lists.reduce(widest), record: this.#shapeCalled(title) };
  }

  #shapeCalled(title: string): RecordShape {
    const shape = this.shapes.get(title.toLowerCase())?.shape ?? new RecordShape(this.solver, [], this);
    this.shapes.set(title.toLowerCase(), { title, shape });
    shape.open();
    return shape;
  }

  #read(words: ReadonlySet<string>, title: string): Type | undefined {
    let type = pendingType;
    for (const word of words) {
      const script = word.startsWith("script ") ? scriptCalled(this.program, word.slice("script ".length)) : undefined;
      const added = script ? objectType(script) : typesOfWords.get(word);
      if (!added) return undefined;
      type = widest(type, added);
    }
    const sorts =
      type.classes.filter((of) => typeof of === "string").length +
      Number((type.kinds & Kind.String) !== 0) +
      Number((type.kinds & (Kind.Integer | Kind.Float)) !== 0);
    if ((type.kinds & ~Kind.Void) === 0 || isAny(type) || sorts > 2) return undefined;
    // To allow for an object's absence costs nothing, since its type does not show it.
    if (type.kinds === Kind.Object) type = widest(type, voidType);
    return words.has("propList") ? { ...type, record: this.#shapeCalled(title) } : type;
  }

  /** What a field that anything may have been put in is assumed to hold. */
  assumeField(name: Name, cell: Cell): Type | undefined {
    const type = canBeField(name) ? this.typeAt(name.text, [`#${name.key}`]) : undefined;
    if (!type) return undefined;
    const shared = this.fields.get(name.key);
    if (shared) shared.cell.unite(cell);
    else this.fields.set(name.key, { name, cell });
    // Its check knows nothing of sizes or coordinates.
    return { ...type, size: sizes.any, hasFractions: true };
  }
}
