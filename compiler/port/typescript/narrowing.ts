/**
 * After `x = 1`, or inside `if (x === 1)`, TypeScript refuses `x === #done`, even past a call that may have changed
 * `x`. This follows its reasoning, and writes each comparison that it might refuse as a call of `equals`.
 */
import { type Binding, call, type Declaration, type Expr, exprsIn, prefix, runtimeType, type Stmt } from "./tree.ts";

interface Narrowed {
  readonly sorts: number;
  readonly isLiteral: boolean;
  /** The tests that found no object in it. */
  readonly emptiedBy?: readonly Expr[];
}

/** By reference. It is replaced, never changed, so that a branch can keep the one from before it. */
type Known = ReadonlyMap<string, Narrowed>;

/** What holds on any of several ways. Nothing, if there is no way. */
function merged(ways: readonly (Known | undefined)[]): Known | undefined {
  const [first, ...others] = ways.filter((way) => way !== undefined);
  if (!first || others.every((other) => other === first)) return first;
  const common = new Map<string, Narrowed>();
  for (const [key, narrowed] of first) {
    const all = [narrowed, ...others.map((other) => other.get(key))];
    if (!all.every((each) => each !== undefined)) continue;
    common.set(key, {
      sorts: all.reduce((sorts, each) => sorts | each.sorts, 0),
      isLiteral: all.every((each) => each.isLiteral),
      emptiedBy: all.flatMap((each) => each.emptiedBy ?? []),
    });
  }
  return common;
}

export function avoidRefusedComparisons(body: readonly Stmt[], use: (name: string) => Expr): void {
  new Narrower(use).block(body, new Map());
}

class Narrower {
  readonly #ids = new Map<Binding, string>();
  #breaks: Known[] = [];

  constructor(private readonly use: (name: string) => Expr) {}

  /** Returns what is known at its end, if that can be reached. */
  block(body: readonly Stmt[], before: Known): Known | undefined {
    let known: Known | undefined = before;
    for (const statement of body) {
      const after = this.#statement(statement, known ?? new Map());
      known &&= after;
    }
    return known;
  }

  #reference(expr: Expr): string | undefined {
    if (expr.kind === "word") return expr.text === "this" ? expr.text : undefined;
    if (expr.kind === "import") return expr.source.name;
    if (expr.kind === "local") {
      if (!this.#ids.has(expr.binding)) this.#ids.set(expr.binding, String(this.#ids.size));
      return this.#ids.get(expr.binding);
    }
    const object = expr.kind === "member" && this.#reference(expr.object);
    return object ? `${object}.${expr.name}` : undefined;
  }

  #narrowed(expr: Expr, known: Known): Narrowed | undefined {
    const sorts = expr.narrowing?.sorts ?? 0;
    const isSigned = expr.kind === "prefix" && expr.operator === "-" && expr.operand.kind === "word";
    if ((expr.kind === "word" && expr.isLiteral) || isSigned) return { sorts, isLiteral: true };
    if (expr.kind === "template") return { sorts, isLiteral: true };
    if (expr.kind === "binary" && expr.operator === "??")
      return this.#narrowed(expr.left, known) && { sorts, isLiteral: true };
    return known.get(this.#reference(expr) ?? "");
  }

  #with(known: Known, expr: Expr, narrowed: Narrowed | undefined): Known {
    const key = this.#reference(expr);
    if (key === undefined || (!narrowed && !known.has(key))) return known;
    const next = new Map(known);
    if (narrowed) next.set(key, narrowed);
    else next.delete(key);
    return next;
  }

  #assign(target: Expr, value: Expr, known: Known): Known {
    const sorts = this.#narrowed(value, known)?.sorts ?? value.narrowing?.sorts ?? 0;
    return this.#with(known, target, target.narrowing?.isUnion ? { sorts, isLiteral: false } : undefined);
  }

  #mayRefuse(left: Expr, right: Expr, known: Known): boolean {
    const [a, b] = [this.#narrowed(left, known), this.#narrowed(right, known)];
    const overlap = (a?.sorts ?? left.narrowing?.sorts ?? 0) & (b?.sorts ?? right.narrowing?.sorts ?? 0);
    const isUnsure = (a && left.narrowing?.isUnion) || (b && right.narrowing?.isUnion);
    return (a?.isLiteral === true && b?.isLiteral === true) || (isUnsure === true && overlap === 0);
  }

  #equalTo(known: Known, side: Expr, other: Expr): Known {
    const narrowed = this.#narrowed(other, known);
    if (narrowed?.isLiteral) return this.#with(known, side, narrowed);
    return side.narrowing?.isUnion
      ? this.#with(known, side, narrowed ?? { sorts: other.narrowing?.sorts ?? 0, isLiteral: false })
      : known;
  }

  /** Returns what is known where it holds, and where it does not. */
  #test(expr: Expr, known: Known): [Known, Known] {
    for (const test of known.get(this.#reference(expr) ?? "")?.emptiedBy ?? []) this.#hide(test);
    if (expr.testsObject) {
      for (const inner of exprsIn(expr)) this.#test(inner, known);
      return [known, this.#with(known, expr, { sorts: 0, isLiteral: false, emptiedBy: [expr] })];
    }
    if (expr.kind === "prefix" && expr.operator === "!") {
      const [yes, no] = this.#test(expr.operand, known);
      return [no, yes];
    }
    if (expr.kind === "binary") {
      const { operator, left, right } = expr;
      if (operator === "&&" || operator === "||") {
        const [yes, no] = this.#test(left, known);
        const [alsoYes, alsoNo] = this.#test(right, operator === "&&" ? yes : no);
        return operator === "&&" ? [alsoYes, merged([no, alsoNo]) ?? no] : [merged([yes, alsoYes]) ?? yes, alsoNo];
      }
      if (operator === "===" || operator === "!==") {
        for (const side of [left, right]) this.#test(side, known);
        if (!this.#mayRefuse(left, right, known)) {
          const same = this.#equalTo(this.#equalTo(known, left, right), right, left);
          return operator === "===" ? [same, known] : [known, same];
        }
        const equal = call(this.use("equals"), [left, right]);
        Object.assign(expr, operator === "===" ? equal : prefix("!", equal));
        return [known, known];
      }
      if (operator === "=") {
        const reached = exprsIn(left).reduce((now, inner) => this.#run(inner, now), known);
        const after = this.#assign(left, right, this.#run(right, reached));
        return [after, after];
      }
      if (/^[-+*/%]=$/.test(operator)) known = this.#with(known, left, undefined);
    }
    for (const inner of exprsIn(expr)) this.#test(inner, known);
    return [known, known];
  }

  /** Keeps TypeScript from learning anything by a test. */
  #hide(test: Expr): void {
    if (!test.testsObject) return;
    test.testsObject = false;
    Object.assign(test, call(this.use("toBoolean"), [{ ...test }]));
  }

  #run(expr: Expr, known: Known): Known {
    return merged(this.#test(expr, known)) ?? known;
  }

  #declare({ keyword, target, type, value }: Declaration, known: Known): Known {
    if (!value) return known;
    const after = this.#run(value, known);
    if (type) return this.#assign(target, value, after);
    return this.#with(
      after,
      target,
      keyword === "const" || value.kind !== "word" ? this.#narrowed(value, after) : undefined,
    );
  }

  /** Returns what is known at each `break` in it. */
  #breaking(walk: () => void): Known[] {
    const outer = this.#breaks;
    const breaks: Known[] = [];
    this.#breaks = breaks;
    walk();
    this.#breaks = outer;
    return breaks;
  }

  #loop(body: readonly Stmt[], test: Expr | undefined, known: Known): Known | undefined {
    const [yes, no] = test ? this.#test(test, known) : [known, known];
    const isEndless = test?.kind === "word" && test.text === "true";
    return merged([...this.#breaking(() => this.block(body, yes)), isEndless ? undefined : no]);
  }

  #statement(statement: Stmt, before: Known): Known | undefined {
    let known = before;
    switch (statement.kind) {
      case "expression":
        return this.#run(statement.value, known);
      case "declare":
        return this.#declare(statement, known);
      case "jump":
        if (statement.value) this.#run(statement.value, known);
        if (statement.keyword === "break") this.#breaks.push(known);
        return undefined;
      case "if": {
        const ends = statement.branches.map(({ test, body }) => {
          const [yes, no] = test ? this.#test(test, known) : [known, known];
          known = no;
          return test?.kind === "word" && test.text === "false" ? void this.block(body, yes) : this.block(body, yes);
        });
        const isExhaustive = statement.branches.some(
          ({ test }) => !test || (test.kind === "word" && test.text === "true"),
        );
        return merged(isExhaustive ? ends : [...ends, known]);
      }
      case "switch": {
        const { subject, clauses } = statement;
        known = this.#run(subject, known);
        if (clauses.some(({ labels }) => labels.some((label) => this.#mayRefuse(subject, label, known))))
          statement.subject = call(this.use("coerced"), [subject], runtimeType("Value"));
        const ends: (Known | undefined)[] = clauses.every(({ labels }) => labels.length > 0) ? [known] : [];
        const breaks = this.#breaking(() => {
          for (const { labels, body } of clauses)
            ends.push(this.block(body, merged(labels.map((label) => this.#equalTo(known, subject, label))) ?? known));
        });
        return merged([...ends, ...breaks]);
      }
      case "for": {
        const { start } = statement;
        known = "keyword" in start ? this.#declare(start, known) : this.#run(start, known);
        return this.#loop(statement.body, statement.test, known);
      }
      case "while":
        return this.#loop(statement.body, statement.test, known);
      case "forOf":
        return this.#loop(statement.body, undefined, this.#run(statement.items, known));
      case "block":
        return this.block(statement.body, known);
      default:
        return known;
    }
  }
}
