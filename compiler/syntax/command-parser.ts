import { ExpressionParser } from "./expression-parser.ts";
import { sourceLimits } from "./limits.ts";
import type { Token } from "./scanner.ts";
import { Misparse } from "./token-stream.ts";
import { callAt, type Expression, nameAt, type Statement } from "./tree.ts";

const assignable = new Set<Expression["kind"]>(["name", "the", "property", "index", "chunk"]);

/** Reads the statements that fit on one line. */
export class CommandParser extends ExpressionParser {
  atStatementEnd(ahead = 0): boolean {
    return this.atLineEnd(ahead) || this.at("else", ahead) || this.at("end", ahead);
  }

  command(): Statement {
    const first = this.peek();
    if (first.kind !== "word" && first.key !== "(" && first.key !== "[") throw this.expected("a statement");
    const isVariable = this.at("=", 1) || this.at(".", 1);
    return (isVariable ? undefined : this.#keywordCommand(first)) ?? this.#assignmentOrCall(first);
  }

  #keywordCommand(first: Token): Statement | undefined {
    const { line, column } = first;
    switch (first.key) {
      case "set": {
        this.take();
        const target = this.#target(this.operand());
        if (!this.accept("to") && !this.accept("=")) throw this.expected('"to" or "="');
        return { kind: "assign", line, column, target, value: this.expression() };
      }
      case "put":
        return this.#put(this.take());
      case "delete": {
        this.take();
        const target = this.operand();
        return target.kind === "chunk" ? { kind: "delete", line, column, target } : command(first, "delete", [target]);
      }
      case "return":
        this.take();
        if (this.at("(") && this.at(")", 1)) this.position += 2;
        return { kind: "return", line, column, value: this.atStatementEnd() ? undefined : this.expression() };
      case "exit":
        this.take();
        return this.accept("repeat") ? { kind: "exitRepeat", line, column } : { kind: "return", line, column };
      case "next":
        if (!this.at("repeat", 1)) return undefined;
        this.position += 2;
        return { kind: "nextRepeat", line, column };
      case "go":
      case "play":
        return this.at("(", 1) ? undefined : this.#navigation(this.take());
      case "sound":
        return this.peek(1).kind === "word" ? this.#soundCommand(this.take()) : undefined;
      case "when":
        return this.at("then", 2) ? this.#when(this.take()) : undefined;
      default:
        return undefined;
    }
  }

  #target(target: Expression): Expression {
    if (assignable.has(target.kind)) return target;
    const { line, column } = target;
    if (target.kind === "call" && (target.name.key === "field" || target.name.key === "member")) {
      const object = callAt(target, "member", target.args);
      return { kind: "property", line, column, object, name: nameAt(target, "text") };
    }
    throw new Misparse(target, "Only a variable, a property, an item of a list or a chunk can be set");
  }

  #put(keyword: Token): Statement {
    const values = this.#commandArguments();
    const [value] = values;
    const where = this.peek().key;
    if (!value || values.length > 1 || (where !== "into" && where !== "before" && where !== "after")) {
      return command(keyword, "put", values);
    }
    this.take();
    const target = this.#target(this.operand());
    const { line, column } = keyword;
    if (where === "into" && target.kind !== "chunk") return { kind: "assign", line, column, target, value };
    return { kind: "putInto", line, column, where, target, value };
  }

  /** `go to frame 3 of movie "x"`, `go next`, `play done`. */
  #navigation(keyword: Token): Statement {
    const { line, column } = keyword;
    this.accept("to");
    const word = this.peek();
    if (this.atStatementEnd(1) && keyword.key === "play" && this.accept("done"))
      return command(keyword, "playDone", []);
    if (this.atStatementEnd(1) && ["loop", "next", "previous"].includes(word.key)) {
      return command(keyword, keyword.key, [{ kind: "symbol", line, column, name: this.take() }]);
    }
    if (this.at("movie") && this.startsValue(1)) {
      this.take();
      return command(keyword, keyword.key, [{ kind: "integer", line, column, value: 1 }, this.expression()]);
    }
    if (this.at("frame") && this.startsValue(1)) this.take();
    const args = [this.expression()];
    if (this.accept("of")) {
      this.expect("movie");
      args.push(this.expression());
    } else if (this.accept(",")) {
      args.push(this.expression());
    }
    return command(keyword, keyword.key, args);
  }

  /** `sound stop 1` is `sound(1).stop()`. */
  #soundCommand(keyword: Token): Statement {
    const { line, column } = keyword;
    const verb = this.take();
    const [channel, ...args] = this.#commandArguments();
    if (!channel) throw this.expected("a sound channel");
    const name = verb.key === "close" ? nameAt(verb, "stop") : verb;
    const object = callAt(keyword, "sound", [channel]);
    // The command counts a fade in ticks, and the method in milliseconds.
    const toMs = (ticks: Expression): Expression => callAt(keyword, "ticksToMilliseconds", [ticks]);
    const given = name.key.startsWith("fade") ? args.map(toMs) : args;
    return { kind: "command", line, column, call: { kind: "method", line, column, object, name, args: given } };
  }

  /** `when mouseDown then beep` sets `the mouseDownScript` to the text of the statement. */
  #when({ line, column }: Token): Statement {
    const event = this.word("an event");
    this.expect("then");
    const words: string[] = [];
    while (!this.atLineEnd()) {
      const { kind, text } = this.take();
      words.push(kind === "string" ? `"${text}"` : kind === "symbol" ? `#${text}` : text);
    }
    const target: Expression = { kind: "the", line, column, name: nameAt(event, `${event.text}Script`) };
    return { kind: "assign", line, column, target, value: { kind: "string", line, column, value: words.join(" ") } };
  }

  /** `f (a + b) * 2, c` starts like a call and `f [1]` like an index, so only their ends tell them from commands. */
  #assignmentOrCall(first: Token): Statement {
    const { line, column } = first;
    const start = this.position;
    const isCommand = first.kind === "word" && first.key !== "the";
    const takesBareArguments = isCommand && !this.at("(", 1) && !this.at("[", 1) && this.startsValue(1);
    if (!takesBareArguments || this.countAhead("=", 1) > 0) {
      const head = this.operand();
      if (this.accept("="))
        return { kind: "assign", line, column, target: this.#target(head), value: this.expression() };
      if (this.atStatementEnd()) {
        const statement = statementOf(head);
        if (statement) return statement;
      }
      if (!isCommand || this.tokens[start + 1]?.key === ".") throw this.expected('"=" or a call');
    }
    this.position = start + 1;
    return command(first, first.text, this.#commandArguments());
  }

  #commandArguments(): Expression[] {
    const args: Expression[] = [];
    if (this.at("(") && this.#holdsArgumentList()) {
      this.take();
      while (!this.accept(")")) {
        if (args.length > 0) this.expect(",");
        args.push(this.expression());
      }
      return args;
    }
    if (this.atStatementEnd()) return args;
    // Director lets the comma be left out before a parenthesis: `append the actorList (me)`.
    do {
      this.links = 0;
      if (args.push(this.expression()) > sourceLimits.arguments) throw this.expected("fewer arguments");
    } while (this.accept(",") ? !this.atStatementEnd() : this.at("("));
    return args;
  }

  /** Whether the parentheses here are empty or hold a comma, as those round one value cannot. */
  #holdsArgumentList(): boolean {
    for (let ahead = 1, depth = 1; depth > 0 && !this.atLineEnd(ahead); ahead++) {
      const { key } = this.peek(ahead);
      if ((key === "," && depth === 1) || (key === ")" && ahead === 1)) return true;
      if (key === "(" || key === "[") depth += 1;
      else if (key === ")" || key === "]") depth -= 1;
    }
    return false;
  }
}

function command(keyword: Token, name: string, args: Expression[]): Statement {
  return { kind: "command", line: keyword.line, column: keyword.column, call: callAt(keyword, name, args) };
}

function statementOf(head: Expression): Statement | undefined {
  const { line, column } = head;
  if (head.kind === "name") return { kind: "command", line, column, call: { ...head, kind: "call", args: [] } };
  if (head.kind === "method" && head.name.key === "delete" && head.object.kind === "chunk") {
    return { kind: "delete", line, column, target: head.object };
  }
  if (head.kind === "property") return { kind: "command", line, column, call: head };
  return head.kind === "call" || head.kind === "method" ? { kind: "command", line, column, call: head } : undefined;
}
