import { CommandParser, closable } from "./command-parser.ts";
import { sourceLimits } from "./limits.ts";
import type { Token } from "./scanner.ts";
import { Misparse } from "./token-stream.ts";
import type { Block, Branch, CaseClause, Expression, Name, Statement, SyntaxProblem } from "./tree.ts";

/**
 * After a one-line `if` inside a block `if`, an `else` or `end if` on the next line could belong to either.
 * This is what the one-line `if` claims.
 */
export type Claim = "else" | "nothing" | "else and end";

function commandOf(call: Expression): Statement {
  return { kind: "command", line: call.line, column: call.column, call };
}

/** Reads statements that hold other statements, and carries on after an error. */
export class BlockParser extends CommandParser {
  problems: SyntaxProblem[] = [];
  claim: Claim = "else";
  /** Where `global` and `property` lines put their names. */
  globals: Name[] = [];
  properties: Name[] = [];
  readonly #open: string[] = [];

  /** Runs one step of parsing. After an error in it, skips the rest of the line. */
  attempt<T>(step: () => T): T | undefined {
    const { depth } = this;
    const openCount = this.#open.length;
    this.links = this.openChunks = 0;
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Misparse)) throw error;
      this.report(error);
      this.depth = depth;
      this.#open.length = openCount;
      this.skipLine();
      return undefined;
    }
  }

  report({ line, column, message }: SyntaxProblem): void {
    if (this.problems.at(-1)?.line !== line) this.problems.push({ line, column, message });
  }

  /** Whether the line ends here, as it must. */
  endLine(): boolean {
    if (this.atLineEnd()) return true;
    this.report(this.expected("the end of the line"));
    this.skipLine();
    return false;
  }

  atDefinition(): boolean {
    const { key } = this.peek();
    const defines = key === "on" || key === "method" || key === "macro" || key === "factory";
    return (defines && this.peek(1).kind === "word") || this.peek().kind === "end";
  }

  names(): Name[] {
    const names: Name[] = [];
    while (!this.atLineEnd() && !this.at(")")) if (!this.accept(",")) names.push(this.word("a name"));
    for (const { key } of names) this.variables.add(key);
    return names;
  }

  /** Reads up to the line that closes the innermost open block, or one further out. */
  block(): Block {
    const statements: Statement[] = [];
    for (this.skipNewlines(); !this.#atBlockEnd(); this.skipNewlines()) {
      if (this.problems.length >= sourceLimits.errors) this.position = this.tokens.length - 1;
      else this.line(statements);
    }
    return { statements, endLine: this.peek().line };
  }

  /** Reads one statement or declaration. */
  line(statements: Statement[]): void {
    const start = this.position;
    const statement = this.attempt(() => this.#declaration() ?? this.#statement());
    // A block that was left unclosed has already stopped at the start of a line.
    const atLineStart = this.position > start && this.tokens[this.position - 1]?.kind === "newline";
    const isWhole = atLineStart || (this.at("end") && this.#atBlockEnd()) || this.endLine();
    // What comes before text that cannot be read may be only a part of what was meant, so it must not run.
    if (statement !== "declared") statements.push(statement && isWhole ? statement : commandOf(this.#invalid()));
  }

  /** Stands where the last error was, so that a port can mark the place. */
  #invalid(): Expression {
    const { line, column, message } = this.problems.at(-1) as SyntaxProblem;
    return { kind: "invalid", line, column, message };
  }

  #declaration(): "declared" | undefined {
    const { key } = this.peek();
    const names =
      key === "global" ? this.globals : key === "property" || key === "instance" ? this.properties : undefined;
    if (!names || !(this.peek(1).kind === "word" || this.atLineEnd(1))) return undefined;
    this.take();
    for (const name of this.names()) names.push(name);
    return "declared";
  }

  #atBlockEnd(): boolean {
    if (this.atDefinition()) return true;
    if (this.at("end") && !this.atVariable()) {
      const { key } = this.peek(1);
      return !closable.includes(key) || this.#open.includes(key) || this.#isLastOfHandler();
    }
    if (this.at("else")) return this.#open.includes("if");
    return this.#open.includes("case") && (this.at("otherwise") || this.#atCaseLabel());
  }

  /** Director ends a handler at any `end` that has no block to close, so many end with a spare `end if`. */
  #isLastOfHandler(): boolean {
    if (this.#open.length > 0) return false;
    const { position } = this;
    this.skipLine();
    this.skipNewlines();
    const isLast = this.atDefinition();
    this.position = position;
    return isLast;
  }

  #atCaseLabel(): boolean {
    for (let ahead = 0, depth = 0; !this.atLineEnd(ahead); ahead++) {
      const { key } = this.peek(ahead);
      if (key === ":" && depth === 0) return true;
      if (key === "[" || key === "(") depth += 1;
      else if (key === "]" || key === ")") depth -= 1;
    }
    return false;
  }

  #statement(): Statement {
    const keyword = this.peek();
    if (this.at("=", 1) || (keyword.key === "end" && this.atVariable())) return this.command();
    if (keyword.key === "else") throw new Misparse(keyword, 'This "else" has no "if"');
    if (keyword.key === "end") throw new Misparse(keyword, `This "${`end ${this.peek(1).key}`.trim()}" closes nothing`);
    if (!closable.includes(keyword.key)) {
      const statement = this.command();
      const needsLoop = statement.kind === "exitRepeat" || statement.kind === "nextRepeat";
      if (needsLoop && !this.#open.includes("repeat")) throw new Misparse(keyword, "This is not inside a repeat loop");
      return statement;
    }
    this.descend();
    this.take();
    let statement: Statement;
    if (keyword.key === "if") statement = this.#if(keyword);
    else if (keyword.key === "case") statement = this.#case(keyword);
    else statement = keyword.key === "tell" ? this.#tell(keyword) : this.#repeat(keyword);
    this.depth -= 1;
    return statement;
  }

  #bodyOf(keyword: Token): Block {
    this.#open.push(keyword.key);
    const body = this.block();
    this.#open.pop();
    return body;
  }

  #close(keyword: Token): void {
    if (this.at("end") && this.at(keyword.key, 1)) this.position += 2;
    else this.report(new Misparse(keyword, `This "${keyword.key}" has no "end ${keyword.key}"`));
  }

  #oneLiner(): Block {
    this.links = 0;
    const statement = this.#statement();
    return { statements: [statement], endLine: statement.line };
  }

  /** A block whose first line has an error is still read to its end, so that one slip gives one error. */
  #header(read: () => Expression): Expression {
    return this.attempt(read) ?? this.#invalid();
  }

  #if(keyword: Token): Statement {
    const { line, column } = keyword;
    const branches: Branch[] = [];
    let otherwise: Block | undefined;
    let isBlock: boolean;
    for (let start: Token = keyword; ; start = this.take()) {
      const firstToken = this.position;
      const problemCount = this.problems.length;
      const condition = this.#header(() => {
        const value = this.expression();
        if (this.atLineEnd() && this.at("then", 1)) this.take();
        this.expect("then");
        return value;
      });
      const brokenOneLiner = this.problems.length > problemCount && this.#hadStatementAfterThen(firstToken);
      isBlock = this.atLineEnd() && !brokenOneLiner;
      const body = brokenOneLiner ? { statements: [], endLine: line } : this.#branch(keyword);
      if (branches.push({ line: start.line, column: start.column, condition, body }) > sourceLimits.chain) {
        throw new Misparse(start, `This "if" has more than ${sourceLimits.chain} branches`);
      }
      if (!this.#acceptElse(isBlock)) break;
      if (this.at("if")) continue;
      isBlock = this.atLineEnd();
      otherwise = this.#branch(keyword);
      break;
    }
    if (isBlock) this.#close(keyword);
    else this.#acceptEndIf(branches.length > 1 || otherwise !== undefined ? branches[0]?.body.endLine !== line : false);
    return { kind: "if", line, column, branches, otherwise };
  }

  #branch(keyword: Token): Block {
    return this.atLineEnd() ? this.#bodyOf(keyword) : this.#oneLiner();
  }

  #hadStatementAfterThen(from: number): boolean {
    return this.tokens.slice(from, this.position - 1).some((token) => token.key === "then");
  }

  #acceptElse(afterBlock: boolean): boolean {
    const claims = this.claim !== "nothing" || !this.#open.includes("if");
    if (!afterBlock && claims && this.atLineEnd() && this.at("else", 1)) this.take();
    return this.accept("else");
  }

  #acceptEndIf(beganAsBlock: boolean): void {
    const claims =
      this.claim === "else and end" || !this.#open.includes("if") || (beganAsBlock && this.claim === "else");
    if (claims && this.atLineEnd() && this.at("end", 1) && this.at("if", 2)) this.take();
    if (this.at("end") && this.at("if", 1)) this.position += 2;
  }

  #case(keyword: Token): Statement {
    const subject = this.#header(() => {
      const value = this.expression();
      this.expect("of");
      return value;
    });
    const clauses: CaseClause[] = [];
    let otherwise: Block | undefined;
    const [stray] = this.#bodyOf(keyword).statements;
    if (stray) this.report(new Misparse(stray, 'Expected a value and ":" before this statement'));
    while (!otherwise && (this.at("otherwise") || this.#atCaseLabel())) {
      const { line, column } = this.peek();
      if (this.accept("otherwise")) {
        this.accept(":");
        otherwise = this.#bodyOf(keyword);
        continue;
      }
      const labels = this.attempt(() => this.#caseLabels()) ?? [this.#invalid()];
      clauses.push({ line, column, labels, body: this.#bodyOf(keyword) });
    }
    this.#close(keyword);
    return { kind: "case", line: keyword.line, column: keyword.column, subject, clauses, otherwise };
  }

  #caseLabels(): Expression[] {
    const labels: Expression[] = [];
    do labels.push(this.expression());
    while (this.accept(","));
    this.expect(":");
    return labels;
  }

  #repeat(keyword: Token): Statement {
    const { line, column } = keyword;
    const finish = this.attempt((): ((body: Block) => Statement) => {
      if (this.accept("while")) {
        const condition = this.expression();
        return (body) => ({ kind: "while", line, column, condition, body });
      }
      if (!this.accept("with")) throw this.expected('"while" or "with"');
      const name = this.word("a variable");
      const variable: Expression = { kind: "name", line: name.line, column: name.column, name };
      if (this.accept("in")) {
        const items = this.expression();
        return (body) => ({ kind: "each", line, column, variable, items, body });
      }
      if (!this.accept("=")) throw this.expected('"=" or "in"');
      const from = this.expression();
      const down = this.accept("down");
      this.expect("to");
      const to = this.expression();
      return (body) => ({ kind: "count", line, column, variable, from, to, down, body });
    });
    // Director overlooks whatever else is on this line. In a new script only a "then" is harmless enough.
    if (this.directorVersion === undefined) this.accept("then");
    else this.skipLine();
    const invalid = this.endLine() && finish ? undefined : this.#invalid();
    const body = this.#bodyOf(keyword);
    this.#close(keyword);
    return invalid || !finish ? { kind: "while", line, column, condition: invalid as Expression, body } : finish(body);
  }

  #tell(keyword: Token): Statement {
    const target = this.#header(() => this.expression());
    const isBlock = !this.accept("to");
    const body = isBlock ? this.#bodyOf(keyword) : this.#oneLiner();
    if (isBlock) this.#close(keyword);
    return { kind: "tell", line: keyword.line, column: keyword.column, target, body };
  }
}
