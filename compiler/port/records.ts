/** The types that a port declares: one for each sort of property list that is used as a record, and for long unions. */
import type { Cell } from "../analysis/cell.ts";
import { wordsFor } from "../analysis/evidence.ts";
import type { Analysis } from "../analysis/index.ts";
import { canBeField, type RecordShape } from "../analysis/record-shape.ts";
import { classOf, isAny, type Type } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Node } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import type { Name } from "../syntax/tree.ts";
import { docComment } from "./comments.ts";
import { type Names, withoutPrefix } from "./names.ts";
import { type TypeTexts, valueText } from "./type-texts.ts";
import {
  blank,
  call,
  type Expr,
  genericType,
  type Import,
  runtimeType,
  type Stmt,
  type TypeText,
  word,
} from "./typescript/tree.ts";

/** The key of a property list that a node reads or sets, if it is written out. */
export function namedKeyOf(node: Node): Name | undefined {
  if (node.access?.by === "key") return node.access.key;
  if (node.kind !== "method" || node.access?.by !== "term" || classOf(node.object.type) !== "PropList")
    return undefined;
  const [key] = node.args;
  const arity = { getaprop: 1, getprop: 1, setaprop: 2, setprop: 2 }[node.access.term.name.toLowerCase()];
  return key?.kind === "symbol" && node.args.length === arity ? key.name : undefined;
}

function singular(name: string): string {
  const one = name
    .replace(/_?list$/i, "")
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/i, "");
  return one !== name && one.length > 1 ? one : `${name} item`;
}

interface Hint {
  readonly title: string;
  /** What tells it from others of that title. */
  readonly owner: string;
}

export class Records {
  readonly #used = new Set<RecordShape>();
  readonly #hints = new Map<RecordShape | string, Hint>();
  readonly #declared = new Map<RecordShape, string>();
  readonly #made = new Set<RecordShape>();
  readonly #unions = new Map<string, { name: string; scripts: readonly ScriptInfo[] }>();
  readonly #spellings = new Map<string, string>();
  #file: string | undefined;
  /** How many values the port checks, besides fields. */
  checks = 0;

  constructor(
    private readonly analysis: Analysis,
    private readonly names: Names,
  ) {
    for (const body of analysis.bodies.values()) {
      eachNode(body, (node) => {
        const key = "object" in node && node.object.type.record ? namedKeyOf(node) : undefined;
        const shape = "object" in node ? node.object.type.record?.root : undefined;
        const isTable = shape?.knownValues !== undefined && !isAny(shape.knownValues.type);
        if (shape && (isTable || (key && canBeField(key)))) this.#used.add(shape);
      });
    }
    this.#findHints();
  }

  /** A record is called after the first variable that holds it. Those that live longest have the best names. */
  #findHints(): void {
    const { program, bodies, types } = this.analysis;
    const places: [cell: Cell, title: string, owner: string][] = [];
    const seen = new Set<Cell>();
    const follow = (): void => {
      // Of several names for one record, the commonest is the best.
      const uses = new Map<string, number>();
      for (const [cell, title] of places) if (cell.type.record) uses.set(title, (uses.get(title) ?? 0) + 1);
      places.sort(([, a], [, b]) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
      for (const [cell, title, owner] of places) {
        if (seen.has(cell.root)) continue;
        seen.add(cell.root);
        const { record, items, classes: held } = cell.type;
        const union = this.#unionKey(held.filter((of) => typeof of === "object"));
        for (const key of [record?.root, union])
          if (key && !this.#hints.has(key)) this.#hints.set(key, { title, owner });
        if (items) places.push([items, singular(title), owner]);
        if (record?.knownValues) places.push([record.knownValues, singular(title), owner]);
        for (const { name, cell: field } of record?.fields ?? [])
          places.push([field, name.text.replace(/^[A-Z_]+$/, name.key), title]);
      }
      places.length = 0;
    };
    for (const { cell, name } of program.globals.values()) places.push([cell, withoutPrefix(name.text), "game"]);
    for (const script of program.scripts)
      for (const { cell, name } of script.properties.values())
        places.push([cell, withoutPrefix(name.text), this.names.script(script).name]);
    follow();
    for (const [handler, { parameters, locals }] of bodies) {
      const { text } = handler.tree.name;
      for (const { cell, name } of [...parameters, ...locals])
        places.push([cell, name.text.length > 2 ? withoutPrefix(name.text) : `${text} ${name.text}`, text]);
      places.push([types.resultOf(handler), `${text} result`, this.names.script(handler.owner).name]);
    }
    follow();
    for (const { title, shape } of types.evidence?.shapes.values() ?? [])
      if (!this.#hints.has(shape.root)) this.#hints.set(shape.root, { title: withoutPrefix(title), owner: "parsed" });
  }

  get #from(): string {
    this.#file ??= this.names.file("types");
    return this.#file;
  }

  #name(key: RecordShape | string, otherwise: string): string {
    const { title, owner } = this.#hints.get(key) ?? { title: otherwise, owner: "" };
    return this.names.type(title, `${owner} ${title}`);
  }

  #unionKey(scripts: readonly ScriptInfo[]): string {
    return scripts
      .map(({ js }) => js)
      .sort()
      .join();
  }

  #text(name: string): TypeText {
    return { text: name, imports: [{ name, from: this.#from, isType: true }] };
  }

  unionOf(scripts: readonly ScriptInfo[]): TypeText {
    const key = this.#unionKey(scripts);
    const union = this.#unions.get(key) ?? { name: this.#name(key, "actor"), scripts };
    this.#unions.set(key, union);
    return this.#text(union.name);
  }

  typeOf(record: RecordShape | undefined): TypeText | undefined {
    const shape = record?.root;
    if (!shape || !this.#used.has(shape)) return undefined;
    const name = this.#declared.get(shape) ?? this.#name(shape, "entry");
    this.#declared.set(shape, name);
    return this.#text(name);
  }

  /** The function that checks an assumed type. */
  checker(): Import {
    this.checks += 1;
    return { name: "expected", from: this.#from };
  }

  /** The fields whose types are assumed, each with the words for those. */
  assumedFields(): [name: string, types: string][] {
    const { program, types } = this.analysis;
    return [...(types.evidence?.fields.values() ?? [])].flatMap(({ name, cell }): [string, string][] => {
      const words = wordsFor(program, cell.type);
      return words && this.#spellings.has(name.key) ? [[this.#spelling(name), words.join(" | ")]] : [];
    });
  }

  /** The function that makes a record of a type. */
  makerOf({ record }: Type): Import | undefined {
    const type = this.typeOf(record);
    if (record) this.#made.add(record.root);
    return type && { name: type.text, from: this.#from };
  }

  /** The field for a key, if the record's type can have one. It is spelt as its symbol is. */
  fieldOf({ record }: Type, key: Name): { name: string; needs: Import } | undefined {
    if (!canBeField(key) || !this.typeOf(record)) return undefined;
    return { name: this.#spelling(key), needs: { name: "", from: this.#from } };
  }

  #spelling({ key, text }: Name): string {
    const spelling = this.#spellings.get(key) ?? this.analysis.program.mentions.symbols.get(key) ?? text;
    this.#spellings.set(key, spelling);
    return spelling;
  }

  /** The module that declares all that have been asked for. */
  module(texts: TypeTexts): { file: string; body: Stmt[] } | undefined {
    const body: Stmt[] = [];
    const isFromPlay = this.analysis.types.evidence?.isFromPlay === true;
    // A field's type may ask for more, which this loop then comes to.
    for (const [shape, name] of this.#declared) {
      const fields = shape.fields.filter((field) => canBeField(field.name));
      const values = shape.knownValues ? texts.ofCell(shape.knownValues) : valueText;
      const base = values === valueText ? runtimeType("RecordList") : genericType(runtimeType("RecordList"), values);
      const members = fields.map(
        ({ name: key, cell }): Stmt => ({
          kind: "declare",
          keyword: "",
          target: word(this.#spelling(key)),
          type: texts.ofCell(cell),
        }),
      );
      body.push({
        kind: "block",
        head: { ...base, text: `export interface ${name} extends ${base.text}` },
        body: members,
      });
      const keys: Expr = { kind: "object", entries: fields.map((field) => [this.#spelling(field.name), word("true")]) };
      const value = call(
        { kind: "import", source: { name: "recordType", from: "exitframe" } },
        isFromPlay ? [keys, word("expected")] : [keys],
        this.#text(name),
      );
      if (fields.length > 0 || this.#made.has(shape))
        body.push({ kind: "declare", keyword: "export const", target: word(name), value });
      body.push(blank);
    }
    for (const { name, scripts } of this.#unions.values())
      body.push({ kind: "alias", name, alternatives: scripts.map((script) => texts.script(script)) }, blank);
    if (isFromPlay || this.checks > 0) {
      const entries = this.assumedFields().map(([name, types]) => [name, word(quoted(types))] as const);
      const value = call({ kind: "import", source: { name: "assumptions", from: "exitframe" } }, [
        { kind: "object", entries },
      ]);
      const about = isFromPlay
        ? [
            "These fields' types were seen in play, and not proved. Each is checked whenever it is read, as is",
            "each value that goes through `expected`. One that differs stops the movie, and says so.",
          ]
        : ["Checks a type that was judged by how a value is used. One that differs stops the movie, and says so."];
      body.unshift(
        ...docComment(about),
        { kind: "declare", keyword: "export const", target: word("expected"), value },
        blank,
      );
    }
    return this.#file === undefined ? undefined : { file: this.#file, body };
  }
}
