import { findingsIn } from "../analysis/findings.ts";
import { Kind } from "../analysis/types.ts";
import { operations } from "../resolve/operations.ts";
import type { Branch, Node, Step, StepOf, Steps, Variable } from "../resolve/tree.ts";
import { someStep } from "../resolve/walk.ts";
import { caseStatement } from "./case.ts";
import { CommentTrail, commentText } from "./comments.ts";
import { isVoidLiteral, literal, sorted, stored } from "./conversions.ts";
import { choiceTest, condition, expression, sideTaken } from "./expressions.ts";
import { loopStatement } from "./loops.ts";
import { not } from "./operators.ts";
import { valueText } from "./type-texts.ts";
import { type Declaration, type Expr, type Origin, prefix, type Stmt } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

/** One branch of an `if`, or of a `case` that is written as one. */
export interface Choice {
  readonly line: number;
  readonly test: () => Expr;
  readonly body: Steps;
}

/** The steps of one handler, as statements with their comments. */
export class Statements {
  readonly comments: CommentTrail;
  /** What could not be ported, by the line of the statement that it is in. */
  readonly #unported = new Map<number, Set<string>>();

  constructor(readonly out: Writer) {
    const { body, project } = out;
    this.comments = new CommentTrail(body.handler.owner.script, body.handler.tree.name.line);
    const failures = findingsIn(project.analysis.program, body).filter(
      ({ kind }) => kind === "unsupported" || kind === "invalid",
    );
    const starts: number[] = [];
    if (failures.length > 0)
      someStep(
        body,
        (step) => starts.push(step.line, ...(step.kind === "if" ? step.branches.map(({ line }) => line) : [])) < 0,
      );
    starts.sort((a, b) => a - b);
    let at = 0;
    for (const { line, term } of failures) {
      while ((starts[at + 1] ?? Infinity) <= line) at += 1;
      const start = starts[at] ?? line;
      this.#unported.set(start, (this.#unported.get(start) ?? new Set()).add(term));
    }
  }

  /** The comments before a line, and the mark of what it could not port. */
  before(line: number): Stmt[] {
    const terms = this.#unported.get(line);
    this.#unported.delete(line);
    const mark: Stmt[] = terms
      ? [{ kind: "comment", text: commentText(` NOT PORTED: ${[...terms].join("; ")}`), from: line }]
      : [];
    return [...this.comments.before(line), ...mark];
  }

  block({ steps: all, endLine }: Steps): Stmt[] {
    // A jump straight after a jump is never reached.
    const steps = all.filter((step, index) => !(isBareJump(step) && all[index - 1] && isJump(all[index - 1] as Step)));
    return [
      ...steps.flatMap((step) => [...this.before(step.line), ...this.#step(step)]),
      ...this.comments.before(endLine),
    ];
  }

  /** Whether a local is declared in the head of each of its loops. */
  isLoopVariable({ facts, scope }: Variable): boolean {
    return scope === "local" && !this.out.body.handler.runsText && facts?.belongsToLoops === true;
  }

  /** Declares a variable as it gives it its first value. */
  declaration(variable: Variable, isConstant: boolean, make: () => Code): Declaration {
    const { out } = this;
    const { texts } = out.project;
    out.readsUnion = false;
    const code = stored(out, make(), out.held(variable));
    // In a loop, TypeScript cannot work out a type from a variable that it is still narrowing.
    const mayBeCircular = out.readsUnion && out.loop !== undefined;
    const type = texts.declared(out.held(variable));
    const { expr } = code;
    const isCast =
      expr.kind === "call" && expr.callee.kind === "import" && /^(unset|coerced)$/.test(expr.callee.source.name);
    const isPlain =
      !/\||^Numeric$/.test(type.text) && type !== valueText && !code.isLoose && texts.of(code.type).text === type.text;
    const isInferred =
      isPlain && !isCast && !mayBeCircular && (isConstant || expr.kind !== "word" || expr.text !== "this");
    return {
      keyword: isConstant ? "const" : "let",
      target: out.place(variable),
      type: isInferred ? undefined : type,
      value: sorted(out, code),
    };
  }

  #step(step: Step): Stmt[] {
    const { out } = this;
    const declared = out.body.handler.runsText
      ? []
      : (step.declares ?? []).filter((each) => !this.isLoopVariable(each));
    const assigned = step.kind === "run" && step.node.kind === "assign" ? step.node : undefined;
    const own = declared.find((each) => assigned?.target.kind === "variable" && assigned.target.variable === each);
    const bare = declared
      .filter((each) => each !== own)
      .map(
        (each): Stmt => ({
          kind: "declare",
          from: step.line,
          keyword: "let",
          target: out.place(each),
          type: out.project.texts.declared(out.held(each)),
        }),
      );
    if (!own || !assigned) return [...bare, ...this.#statements(step)];
    const declaration = this.declaration(own, own.facts?.assignments === 1, () => expression(out, assigned.value));
    return [...bare, { kind: "declare", ...this.comments.at(step.line), ...declaration }];
  }

  #statements(step: Step): Stmt[] {
    const { out, comments } = this;
    switch (step.kind) {
      case "run":
        return [this.#run(step.node, comments.at(step.line))];
      case "keep": {
        const { variable, value, line } = step;
        // What `tell` keeps is no Lingo value.
        const isForeign = value.kind === "builtIn" && value.term === operations.toldFrames;
        const plain = (): Declaration => ({
          keyword: "const",
          target: out.place(variable),
          value: expression(out, value).expr,
        });
        return [
          {
            kind: "declare",
            from: line,
            ...(isForeign ? plain() : this.declaration(variable, true, () => expression(out, value))),
          },
        ];
      }
      case "return":
        return this.returning(step.value, comments.at(step.line));
      case "exitRepeat":
        return [{ kind: "jump", keyword: "break", ...comments.at(step.line) }];
      case "nextRepeat":
        return [...this.endOfTurn(step.line), { kind: "jump", keyword: "continue", ...comments.at(step.line) }];
      case "if": {
        const { branches, otherwise } = flattened(step);
        const choices = branches.map(
          (branch): Choice => ({ ...branch, test: () => condition(out, branch.condition).expr }),
        );
        const last = branches.at(-1);
        // `if a then else b` is `if not a then b`.
        if (!last || !otherwise || last.body.steps.length > 0 || comments.hasAny(last.line, last.body.endLine))
          return [this.choices(choices, otherwise)];
        const inverse = {
          line: last.line,
          test: (): Expr => not(condition(out, last.condition), true).expr,
          body: otherwise,
        };
        return [this.choices([...choices.slice(0, -1), inverse], undefined)];
      }
      case "case":
        return caseStatement(this, step);
      case "block":
        return [
          {
            kind: "block",
            ...comments.at(step.line),
            body: this.block(step.body),
            end: comments.at(step.body.endLine),
          },
        ];
      default:
        return [loopStatement(this, step)];
    }
  }

  #run(node: Node, origin: Origin): Stmt {
    if (node.kind === "choice" && !sideTaken(this.out, node)) {
      const test = choiceTest(this.out, node);
      const [yes, no] = [node.yes, node.no].map((side) => ({
        from: origin.from,
        body: [this.#run(side, { from: origin.from })],
      })) as [Origin & { body: Stmt[] }, Origin & { body: Stmt[] }];
      return { kind: "if", branches: [{ ...yes, ...origin, test }, no], end: { from: origin.from } };
    }
    const code = expression(this.out, node);
    return isVoidLiteral(code)
      ? { kind: "comment", text: "// nothing", ...origin }
      : { kind: "expression", value: code.expr, ...origin };
  }

  returning(node: Node | undefined, origin: Origin): Stmt[] {
    const { out } = this;
    if (out.project.classes.isConstructor(out.body.handler)) return [{ kind: "jump", keyword: "return", ...origin }];
    const result = out.held(out.body.handler);
    const code = node ? expression(out, node) : literal(undefined);
    const leave: Stmt = { kind: "jump", keyword: "return", ...origin };
    if (result.type.kinds !== Kind.Void) return [{ ...leave, value: stored(out, code, result).expr }];
    return isVoidLiteral(code) ? [leave] : [{ kind: "expression", value: code.expr, from: origin.from }, leave];
  }

  /** Lets time pass, in a loop that would otherwise keep the movie from ever changing what it waits for. */
  endOfTurn(from: number): Stmt[] {
    const pause = this.out.loop?.pauses;
    return pause ? [{ kind: "expression", value: prefix("yield", this.out.call(pause)), from }] : [];
  }

  choices(choices: readonly Choice[], otherwise: Steps | undefined): Stmt {
    const branches: (Stmt & { kind: "if" })["branches"] = [];
    let endLine = 0;
    for (const { line, test, body } of choices) {
      branches.at(-1)?.body.push(...this.before(line));
      branches.push({ test: test(), ...this.comments.at(line), body: this.block(body) });
      endLine = body.endLine;
    }
    if (otherwise) branches.push({ ...this.comments.at(endLine), body: this.block(otherwise) });
    return { kind: "if", branches, end: this.comments.at(otherwise?.endLine ?? endLine) };
  }
}

function isJump({ kind }: Step): boolean {
  return kind === "return" || kind === "exitRepeat" || kind === "nextRepeat";
}

function isBareJump(step: Step): boolean {
  return isJump(step) && !(step.kind === "return" && step.value);
}

/** An `else` that holds nothing but an `if` is an `else if`. */
function flattened(step: StepOf<"if">): { branches: Branch[]; otherwise?: Steps } {
  const branches = [...step.branches];
  let { otherwise } = step;
  while (otherwise?.steps.length === 1) {
    const [inner] = otherwise.steps;
    if (inner?.kind !== "if" || inner.declares) break;
    branches.push(...inner.branches);
    otherwise = inner.otherwise;
  }
  return { branches, otherwise };
}
