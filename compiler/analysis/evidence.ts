/** The types that were seen in play, or that use implies. Where nothing can be proved of a value, a port assumes those. */
import type { Program, ScriptInfo } from "../resolve/program.ts";
import type { Name } from "../syntax/tree.ts";
import type { Cell } from "./cell.ts";
import { canBeField, RecordShape } from "./record-shape.ts";
import type { Solver } from "./solver.ts";
import {
  absentKinds,
  anyType,
  classesOf,
  floatType,
  integerType,
  isAny,
  isShape,
  Kind,
  objectType,
  pendingType,
  scalarType,
  sizes,
  sortsIn,
  stringType,
  symbolType,
  type Type,
  voidType,
  widest,
} from "./types.ts";

/** For each place, the words for the types that were seen there. */
export type SeenTypes = ReadonlyMap<string, ReadonlySet<string>>;

type Places = readonly (string | undefined)[];

const anyInteger = integerType(sizes.any);

const typesOfWords: ReadonlyMap<string, Type> = new Map([
  ["void", voidType],
  ["integer", anyInteger],
  // Scripts write TRUE and 1 alike.
  ["boolean", scalarType(Kind.Boolean | Kind.Integer, sizes.any)],
  ["0", integerType(0)],
  ["false", scalarType(Kind.Boolean | Kind.Integer, 0)],
  ["float", floatType],
  ["string", stringType],
  ["symbol", symbolType],
  ["list", objectType("List")],
  ["propList", objectType("PropList")],
  ["point", objectType("Point", { hasFractions: true })],
  ["rect", objectType("Rect", { hasFractions: true })],
  ["integer point", objectType("Point")],
  ["integer rect", objectType("Rect")],
  ["sprite", objectType("Sprite")],
  ["member", objectType("Member")],
]);

function wordForClass(of: string, hasFractions: boolean): string | undefined {
  const [word] = [...typesOfWords].find(([, each]) => each.classes[0] === of) ?? [];
  return isShape(of) && !hasFractions ? `integer ${word}` : word;
}

/** The words for the values of a type. A class that has no word is left out, so a check refuses it. */
export function wordsFor(program: Program, type: Type): string[] | undefined {
  if (isAny(type)) return undefined;
  const scalars =
    absentKinds(type) === 0
      ? { integer: Kind.Integer, boolean: Kind.Boolean, float: Kind.Float, string: Kind.String }
      : { 0: Kind.Integer | Kind.Boolean };
  const items = hasCheckedItems(type) && wordsFor(program, type.items.type);
  const objects = type.classes.map((of) =>
    typeof of === "string"
      ? wordForClass(of, type.hasFractions)
      : scriptCalled(program, of.title) === of
        ? `script ${of.title}`
        : undefined,
  );
  return [
    ...(objects.includes("list") ? [items ? `list<${items.join(" | ")}>` : "list"] : []),
    ...Object.entries(scalars).flatMap(([word, kind]) => (type.kinds & kind ? word : [])),
    ...objects.filter((word): word is string => word !== undefined && word !== "list"),
    ...(type.kinds & Kind.Void ? ["void"] : []),
  ];
}

/** Whether the lists of a type must check their items, since what those are is only assumed. */
export function hasCheckedItems(type: Type): type is Type & { items: Cell } {
  return type.items?.isAssumed === true && !type.items.isUnread && !isAny(type.items.type);
}

function scriptCalled(program: Program, title: string): ScriptInfo | undefined {
  const script = program.scriptTitled(title);
  const isAlone = program.scripts.filter((each) => each.title === title).length === 1;
  return isAlone && script?.source.name === title && !title.includes("|") && script.kind !== "movieScript"
    ? script
    : undefined;
}

export class Evidence {
  readonly #types = new Map<string, Type | undefined>();
  /** Some script is known to reach an object's properties by computed names. */
  indexesObjects = false;
  #variablePlaces: string[] | undefined;
  readonly #contents = new Map<string, Cell>();
  /** Each cell for items, and whether a type was seen for it. */
  readonly #items = new Map<Cell, boolean>();
  readonly shapes = new Map<string, { title: string; shape: RecordShape }>();
  /** One cell serves for every field of a name whose type is assumed, as one check does. */
  readonly fields = new Map<string, { name: Name; cell: Cell }>();

  constructor(
    private readonly program: Program,
    private readonly solver: Solver,
    private readonly implied: SeenTypes,
    /** The lists and property lists, by where they are written, whose contents an earlier analysis could not prove. */
    private readonly unproved: ReadonlySet<string>,
  ) {}

  /** Whether the movie was played. Otherwise there is only what the use of each variable implies. */
  get isFromPlay(): boolean {
    return this.program.options.seen !== undefined;
  }

  /** Whether the movie was played, and no value at a place had a type. */
  wasNever(word: string, place: string): boolean {
    return this.isFromPlay && !this.#wordsAt([place]).has(word);
  }

  /** Whether a variable is used as nothing but one sort of object. */
  isImplied(place: string | undefined): boolean {
    return this.implied.has(place ?? "");
  }

  /** Notes the cell for what a list or a property list holds. If that will be assumed, it is so from the start. */
  noteContents(place: string, cell: Cell): void {
    this.#contents.set(place, cell);
    if (this.unproved.has(place)) cell.add(anyType);
  }

  unprovedContents(): ReadonlySet<string> {
    return new Set([...this.#contents].flatMap(([place, cell]) => (cell.isAssumed || isAny(cell.type) ? place : [])));
  }

  /**
   * What was seen of a value, if that is a type worth assuming. Each list of places is asked only if nothing was seen
   * at those before it, so a line that never ran is taken to be like those that did.
   */
  typeAt(title: string, ...choices: Places[]): Type | undefined {
    const places = choices.find((each) => this.#wordsAt(each).size > 0) ?? [];
    const id = [title, ...places].join("\n");
    if (!this.#types.has(id)) this.#types.set(id, this.#read(places, title));
    return this.#types.get(id);
  }

  /** What was seen in all the parameters and locals of a name, for code that nothing calls. */
  typeOfNamesakes({ text, key }: Name): Type | undefined {
    this.#variablePlaces ??= [...(this.program.options.seen?.keys() ?? [])].filter((place) =>
      /:\D[^:]*:\w+$/.test(place),
    );
    return this.typeAt(
      text,
      this.#variablePlaces.filter((place) => place.endsWith(`:${key}`)),
    );
  }

  /** What was seen of the items of the lists that were at some places. Items of two sorts would gain nothing by it. */
  itemsAt(title: string, places: Places): Type | undefined {
    const type = this.typeAt(
      `${title} item`,
      places.map((place) => `${place}[]`),
    );
    return type && sortsIn(type) === 1 ? type : undefined;
  }

  #wordsAt(places: Places): Set<string> {
    const { seen } = this.program.options;
    return new Set(places.flatMap((place = "") => [...(seen?.get(place) ?? this.implied.get(place) ?? [])]));
  }

  /** Any list at all, for a value that is indexed and was never seen to be an object of a script. */
  anyList(title: string, place: string | undefined): Type | undefined {
    if (!this.isFromPlay && this.indexesObjects) return undefined;
    if (
      ![...this.#wordsAt([place])].every((word) => /^(list|propList|(integer )?(point|rect)|void|0|false)$/.test(word))
    )
      return undefined;
    const lists = ["list", "propList", "point", "rect"].map((word) => typesOfWords.get(word) as Type);
    return { ...lists.reduce(widest), record: this.#shapeCalled(title, [place]) };
  }

  /** Records that are called alike are taken for one sort, unless the name is too short to say anything. */
  #shapeCalled(title: string, [place]: Places): RecordShape {
    const key = /^\w\w?( |$)/.test(title) ? `${title} ${place}` : title.toLowerCase();
    const shape = this.shapes.get(key)?.shape ?? new RecordShape(this.solver, [], this);
    this.shapes.set(key, { title, shape });
    shape.open();
    return shape;
  }

  #read(places: Places, title: string): Type | undefined {
    const words = this.#wordsAt(places);
    let type = pendingType;
    for (const word of words) {
      const script = word.startsWith("script ") ? scriptCalled(this.program, word.slice("script ".length)) : undefined;
      const added = script ? objectType(script) : typesOfWords.get(word);
      if (!added) return undefined;
      type = widest(type, added);
    }
    if (type.kinds & (Kind.Integer | Kind.Boolean) && absentKinds(type) === 0) type = widest(type, anyInteger);
    if ((type.kinds & ~Kind.Void) === 0 || isAny(type) || sortsIn(type) > 2) return undefined;
    // To allow for an object's absence costs nothing, since its type does not show it.
    if (classesOf(type).length > 0) type = widest(type, voidType);
    if (words.has("list")) type = { ...type, items: this.#itemsCell(title, places) };
    return words.has("propList") ? { ...type, record: this.#shapeCalled(title, places) } : type;
  }

  #itemsCell(title: string, places: Places): Cell {
    const cell = this.cellForItems(title, places);
    cell.add(anyType);
    return cell;
  }

  /** A cell for the items of lists, which takes a type that was seen if it can prove none. */
  cellForItems(title: string, places: Places): Cell {
    const isSeen = this.#wordsAt(places.map((place) => `${place}[]`)).size > 0;
    // A list in which nothing was seen is taken to be like the lists that it meets.
    const assume = (): Type | undefined => (isSeen ? this.itemsAt(title, places) : pendingType);
    const cell = this.solver.cell({ isBoxed: true, holdsItems: true, assume });
    this.#items.set(cell, isSeen && this.itemsAt(title, places) !== undefined);
    return cell;
  }

  /**
   * Gives up on the items of lists that met none with a type, and of those that hold their own sort, for which no check
   * can be written. Returns whether there were any.
   */
  dropUncheckedItems(): boolean {
    const typed = new Set([...this.#items].flatMap(([{ root }, hasType]) => (hasType ? root : [])));
    const unchecked = [...this.#items.keys()].filter((cell) => {
      const within = new Set<Cell>();
      let inner: Cell | undefined = cell.root;
      for (; inner && !within.has(inner); inner = inner.type.items?.root) within.add(inner);
      return cell.isAssumed && (inner !== undefined || !typed.has(cell.root));
    });
    for (const cell of unchecked) cell.dropAssumption();
    return unchecked.length > 0;
  }

  /** What a field that anything may have been put in is assumed to hold. */
  assumeField(name: Name, cell: Cell): Type | undefined {
    const type = canBeField(name) ? this.typeAt(name.text, [`#${name.key}`]) : undefined;
    if (!type) return undefined;
    const shared = this.fields.get(name.key);
    if (shared) shared.cell.unite(cell);
    else this.fields.set(name.key, { name, cell });
    // Its check knows nothing of sizes.
    return { ...type, size: absentKinds(type) === 0 ? sizes.any : type.size };
  }
}
