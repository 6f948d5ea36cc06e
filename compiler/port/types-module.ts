/** The module in which a port declares its types, and what each is called. */
import type { Analysis } from "../analysis/index.ts";
import type { ListShape } from "../analysis/list-shape.ts";
import type { RecordShape } from "../analysis/record-shape.ts";
import type { TypeVariable } from "../analysis/type-variable.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import { type Names, withoutPrefix } from "./names.ts";
import type { TypeTexts } from "./type-texts.ts";
import { blank, type Import, type Stmt, type TypeText } from "./typescript/tree.ts";

export function singular(name: string): string {
  const one = name
    .replace(/_?list$/i, "")
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/i, "");
  return one !== name && one.length > 1 ? one : `${name} item`;
}

export function unionKey(scripts: readonly ScriptInfo[]): string {
  return scripts
    .map(({ js }) => js)
    .sort()
    .join();
}

/** A record, the items of some lists, or a union by its key. */
type Named = RecordShape | ListShape | string;

interface Hint {
  readonly title: string;
  /** What tells it from others of that title. */
  readonly owner: string;
}

/** It is called last, since what is written may ask for more types. */
type Declare = (texts: TypeTexts) => Stmt[];

export class TypesModule {
  readonly #hints = new Map<Named, Hint>();
  readonly #names = new Map<Named, string>();
  readonly #declarations: Declare[] = [];
  #file: string | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly names: Names,
  ) {
    this.#findHints();
  }

  /** A type is called after the first variable that holds it. Those that live longest have the best names. */
  #findHints(): void {
    const { program, bodies, types } = this.analysis;
    const places: [held: TypeVariable, title: string, owner: string][] = [];
    const seen = new Set<TypeVariable>();
    const follow = (): void => {
      // Of several names for one type, the commonest is the best.
      const uses = new Map<string, number>();
      for (const [held, title] of places)
        if (held.type.record ?? held.type.list?.slots) uses.set(title, (uses.get(title) ?? 0) + 1);
      places.sort(([, a], [, b]) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
      for (const [held, title, owner] of places) {
        if (seen.has(held.root)) continue;
        seen.add(held.root);
        const { record, list, classes } = held.type;
        const union = unionKey(classes.filter((of) => typeof of === "object"));
        for (const key of [record?.root, list?.root, union])
          if (key && !this.#hints.has(key)) this.#hints.set(key, { title, owner });
        for (const inner of list ? [list.items, ...(list.slots ?? [])] : [])
          places.push([inner, singular(title), owner]);
        if (record?.knownValues) places.push([record.knownValues, singular(title), owner]);
        for (const { name, holder: field } of record?.fields ?? [])
          places.push([field, name.text.replace(/^[A-Z_]+$/, name.key), title]);
      }
      places.length = 0;
    };
    for (const each of program.globals.values()) places.push([types.of(each), withoutPrefix(each.name.text), "game"]);
    for (const script of program.scripts)
      for (const each of script.properties.values())
        places.push([types.of(each), withoutPrefix(each.name.text), this.names.script(script).name]);
    follow();
    for (const [handler, { parameters, locals }] of bodies) {
      const { text } = handler.tree.name;
      for (const each of [...parameters, ...locals]) {
        const own = withoutPrefix(each.name.text);
        // Such a name says nothing of what it holds.
        const isVague = own.length <= 2 || /^(te?mp|data|list|info|item|val(ue)?|result|ret)\d*$/i.test(own);
        places.push([types.of(each), isVague ? `${text} ${/^te?mp/i.test(own) ? "entry" : own}` : own, text]);
      }
      places.push([types.of(handler), `${text} result`, this.names.script(handler.owner).name]);
    }
    follow();
  }

  /** The name of a type, which is declared the first time that it is asked for. */
  declare(key: Named, otherwise: string, declare: (name: string, texts: TypeTexts) => Stmt[]): string {
    const known = this.#names.get(key);
    if (known) return known;
    const { title, owner } = this.#hints.get(key) ?? { title: otherwise, owner: "" };
    const name = this.names.type(title, title.startsWith(owner) ? title : `${owner} ${title}`);
    this.#names.set(key, name);
    this.#declarations.push((texts) => declare(name, texts));
    return name;
  }

  /** One of its exports. */
  value(name: string): Import {
    this.#file ??= this.names.file("types");
    return { name, from: this.#file };
  }

  type(name: string): TypeText {
    return { text: name, imports: [{ ...this.value(name), isType: true }] };
  }

  module(texts: TypeTexts): { file: string; body: Stmt[] } | undefined {
    const body: Stmt[] = [];
    for (const declare of this.#declarations) body.push(...declare(texts), blank);
    return this.#file === undefined ? undefined : { file: this.#file, body };
  }
}
