/** The symbols that a property or a global moves between, as a named set, so that a slip in one does not compile. */

import type { Analysis } from "../analysis/index.ts";
import { anyVariable } from "../analysis/type-variable.ts";
import { quoted } from "../quoting.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Node } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import { type Names, withoutPrefix } from "./names.ts";
import { namedKeyOf } from "./records.ts";
import { blank, call, type Expr, type Import, member, runtimeValue, type Stmt, word } from "./typescript/tree.ts";

interface StateSet {
  readonly title: string;
  /** What it is a property of, where that has a name. */
  readonly holder: string | undefined;
  readonly symbols: Set<string>;
  readonly users: Set<ScriptInfo>;
  source?: Import;
}

/** What tells one place that outlasts a handler from another, and what it is called. */
function placeOf(node: Node): [key: object | string, title: string] | undefined {
  if (node.kind === "variable") {
    const { scope, name } = node.variable;
    return scope === "property" || scope === "global" ? [node.holder?.root ?? name.key, name.text] : undefined;
  }
  const index = node.kind === "index" && node.index.kind === "symbol" ? node.index.name : undefined;
  const name = node.kind === "property" ? node.name : (index ?? namedKeyOf(node));
  if (!name || node.access?.by === "core" || name.key === "ilk") return undefined;
  return [node.holder && node.holder !== anyVariable ? node.holder.root : name.key, name.text];
}

function holderOf(place: Node): string | undefined {
  const object = "object" in place ? place.object : undefined;
  const name =
    object?.kind === "variable" ? object.variable.name : object?.kind === "property" ? object.name : undefined;
  return name && withoutPrefix(name.text);
}

export class States {
  readonly #sets = new Map<unknown, StateSet>();
  readonly #ofSymbols = new Map<Node, StateSet>();
  /** Those with a name, by the file that declares them. */
  readonly #byFile = new Map<string, StateSet[]>();
  #shared: string | undefined;

  constructor({ bodies }: Analysis, names: Names) {
    for (const [{ owner }, body] of bodies) {
      if (owner.source.isLibrary) continue;
      eachNode(body, (node, step) => {
        if (node.kind === "assign") this.#note(node.target, node.value, owner);
        if (node.kind === "method" && node.args[1]) this.#note(node, node.args[1], owner);
        if (node.kind === "comparison") {
          this.#note(node.left, node.right, owner);
          this.#note(node.right, node.left, owner);
        }
        if (step.kind === "case" && node === step.subject)
          for (const label of step.clauses.flatMap(({ labels }) => labels)) this.#note(node, label, owner);
      });
    }
    for (const set of this.#merged()) {
      const [user] = set.users;
      if (!user || set.symbols.size < 2) continue;
      const { name: owner, from: own } = names.script(user);
      if (set.users.size > 1) this.#shared ??= names.file("states");
      const from = set.users.size > 1 ? (this.#shared as string) : own;
      const title = withoutPrefix(set.title).replace(/^[A-Z_]+$/, (all) => all.toLowerCase());
      set.source = { name: names.type(title, `${set.holder ?? owner} ${title}`), from };
      this.#byFile.set(from, [...(this.#byFile.get(from) ?? []), set]);
    }
  }

  /** Sets of the same symbols are one, and so are those of one name where one has all that the other does. */
  #merged(): StateSet[] {
    const kept: StateSet[] = [];
    const keeperOf = new Map<StateSet, StateSet>();
    for (const set of [...this.#sets.values()].sort((a, b) => b.symbols.size - a.symbols.size)) {
      const isLike = ({ title, symbols }: StateSet): boolean =>
        (symbols.size === set.symbols.size ||
          withoutPrefix(title).toLowerCase() === withoutPrefix(set.title).toLowerCase()) &&
        [...set.symbols].every((each) => symbols.has(each));
      const keeper = kept.find(isLike) ?? set;
      if (keeper === set) kept.push(set);
      for (const user of set.users) keeper.users.add(user);
      keeperOf.set(set, keeper);
    }
    for (const [node, set] of this.#ofSymbols) this.#ofSymbols.set(node, keeperOf.get(set) ?? set);
    return kept;
  }

  #note(place: Node, symbol: Node, user: ScriptInfo): void {
    const found = symbol.kind === "symbol" && /^[a-z]\w*$/i.test(symbol.name.text) && placeOf(place);
    if (!found) return;
    const [key, title] = found;
    const set = this.#sets.get(key) ?? { title, holder: holderOf(place), symbols: new Set(), users: new Set() };
    this.#sets.set(key, set);
    this.#ofSymbols.set(symbol, set);
    set.symbols.add(symbol.name.text);
    set.users.add(user);
  }

  /** A symbol as a member of its set, if it has one. */
  memberFor(symbol: Node & { kind: "symbol" }, use: (source: Import) => Expr): Expr | undefined {
    const source = this.#ofSymbols.get(symbol)?.source;
    return source && member(use(source), symbol.name.text);
  }

  declarationsIn(file: string): Stmt[] {
    return (this.#byFile.get(file) ?? []).flatMap(({ source, symbols }): Stmt[] => {
      const maker = runtimeValue("symbols");
      const value = call(
        maker,
        [...symbols].map((text) => word(quoted(text))),
      );
      const keyword = file === this.#shared ? "export const" : "const";
      return [{ kind: "declare", keyword, target: word(source?.name ?? ""), value }, blank];
    });
  }

  /** The module of those that several scripts use. */
  module(): { file: string; body: Stmt[] } | undefined {
    return this.#shared === undefined ? undefined : { file: this.#shared, body: this.declarationsIn(this.#shared) };
  }
}
