/** The types that a port declares for the property lists that are used as records. */
import type { Analysis } from "../analysis/index.ts";
import type { RecordShape } from "../analysis/record-shape.ts";
import { classOf, isAny, type Type } from "../analysis/types.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import type { Name } from "../syntax/tree.ts";
import { classes } from "../vocabulary/index.ts";
import { type TypeTexts, valueText } from "./type-texts.ts";
import type { TypesModule } from "./types-module.ts";
import {
  call,
  type Expr,
  genericType,
  type Import,
  runtimeType,
  runtimeValue,
  type Stmt,
  type TypeText,
  word,
} from "./typescript/tree.ts";

/** What a property list already has in JavaScript, and what would make JavaScript take it for something else. */
const reserved = new Set(
  `keys values shareskeys weighedin isnewto parts partnames entries constructor tostring tolocalestring valueof tojson then ilk listp
  hasownproperty isprototypeof propertyisenumerable`.split(/\s+/),
);

/** Whether a key can be a property of its list in JavaScript. */
export function canBeField({ key }: Name): boolean {
  return /^[a-z]\w*$/.test(key);
}

/** Whether a field for a key needs a `$` at its end. */
export function clashesWithLists({ key }: Pick<Name, "key">): boolean {
  return reserved.has(key) || classes.get("PropList")?.has(key) === true;
}

/** The key of a property list that a node reads or sets, if it is written out. */
export function namedKeyOf(node: Node): Name | undefined {
  if (node.access?.by === "key") return node.access.key;
  if (node.kind !== "method" || node.access?.by !== "term" || classOf(node.object.type) !== "PropList")
    return undefined;
  const [key] = node.args;
  const arity = { getaprop: 1, getprop: 1, setaprop: 2, setprop: 2 }[node.access.term.name.toLowerCase()];
  return key?.kind === "symbol" && node.args.length === arity ? key.name : undefined;
}

export class Records {
  readonly #used = new Set<RecordShape>();
  readonly #made = new Set<RecordShape>();
  /** The keys of the property lists that are written out, and are no records. */
  readonly #plainKeys = new Set<string>();
  readonly #spellings = new Map<string, string>();

  constructor(
    private readonly analysis: Analysis,
    private readonly module: TypesModule,
  ) {
    const literals: NodeOf<"propList">[] = [];
    for (const body of analysis.bodies.values()) {
      eachNode(body, (node) => {
        const key = "object" in node && node.object.type.record ? namedKeyOf(node) : undefined;
        const shape = "object" in node ? node.object.type.record?.root : undefined;
        if (node.kind === "propList" && node.type.record) literals.push(node);
        const isTable = shape?.knownValues !== undefined && !isAny(shape.knownValues.type);
        if (shape && (isTable || (key && canBeField(key)))) this.#used.add(shape);
      });
    }
    for (const { type, keys } of literals) {
      if (type.record && this.#used.has(type.record.root)) continue;
      for (const key of keys) if (key.kind === "symbol") this.#plainKeys.add(key.name.key);
    }
  }

  typeOf(record: RecordShape | undefined): TypeText | undefined {
    const shape = record?.root;
    if (!shape || !this.#used.has(shape)) return undefined;
    return this.module.type(
      this.module.declare(shape, "entry", (name, texts) => this.#declaration(shape, name, texts)),
    );
  }

  /** The function that makes a record of a type. */
  makerOf({ record }: Type): Import | undefined {
    const type = this.typeOf(record);
    if (record) this.#made.add(record.root);
    return type && this.module.value(type.text);
  }

  /** The field for a key, if the record's type can have one. It is spelt as its symbol is. */
  fieldOf({ record }: Type, key: Name): string | undefined {
    return canBeField(key) && this.typeOf(record) ? this.#spelling(key) : undefined;
  }

  /** The records that have a field for a key, unless other property lists have the key too. */
  having(key: Name): { of: TypeText; name: string }[] {
    const shapes =
      canBeField(key) && !this.#plainKeys.has(key.key)
        ? [...this.#used].filter(({ fields }) => fields.some(({ name }) => name.key === key.key))
        : [];
    return shapes.map((shape) => ({ of: this.typeOf(shape) as TypeText, name: this.#spelling(key) }));
  }

  #spelling(name: Name): string {
    const { key, text } = name;
    const written = this.analysis.program.mentions.symbols.get(key) ?? text;
    const spelling = this.#spellings.get(key) ?? (clashesWithLists(name) ? `${written}$` : written);
    this.#spellings.set(key, spelling);
    return spelling;
  }

  #declaration(shape: RecordShape, name: string, texts: TypeTexts): Stmt[] {
    const fields = shape.fields.filter((field) => canBeField(field.name));
    const values = shape.knownValues ? texts.declared(texts.holding.of(shape.knownValues)) : valueText;
    const base = values === valueText ? runtimeType("RecordList") : genericType(runtimeType("RecordList"), values);
    const members = fields.map(
      ({ name: key, holder }): Stmt => ({
        kind: "declare",
        keyword: "",
        target: word(this.#spelling(key)),
        type: texts.declared(texts.holding.of(holder)),
      }),
    );
    const head = { ...base, text: `export interface ${name} extends ${base.text}` };
    const type: Stmt = { kind: "block", head, body: members };
    if (!this.#made.has(shape)) return [type];
    const keys: Expr = { kind: "object", entries: fields.map((field) => [this.#spelling(field.name), word("true")]) };
    const value = call(runtimeValue("record"), [keys], this.module.type(name));
    return [type, { kind: "declare", keyword: "export const", target: word(name), value }];
  }
}
