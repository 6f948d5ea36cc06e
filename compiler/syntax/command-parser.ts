import { ExpressionParser } from "./expression-parser.ts";
import { sourceLimits } from "./limits.ts";
import type { Token } from "./scanner.ts";
import { Misparse } from "./token-stream.ts";
import { callAt, type Expression, nameAt, type Statement } from "./tree.ts";
import { someExpression } from "./walk.ts";

const assignable = new Set<Expression["kind"]>(["name", "the", "property", "index", "chunk"]);

/** The blocks that `end` closes by name. */
export const closable = ["if", "repeat", "case", "tell"];

/** Reads the statements that fit on one line. */
export class CommandParser extends ExpressionParser {
  atStatementEnd(ahead = 0): boolean {
    const closes = this.at("end", ahead) && (!this.variables.has("end") || closable.includes(this.peek(ahead + 1).key));
    return this.atLineEnd(ahead) || this.at("else", ahead) || closes;
  }

  /** Whether the word that starts a statement is a variable, whatever else it can mean. */
  atVariable(): boolean {
    return this.at("=", 1) || this.at(".", 1) || (this.at("[", 1) && this.variables.has(this.peek().key));
  }

  command(): Statement {
    const first = this.peek();
    if (first.kind !== "word" && first.key !== "(" && first.key !== "[") throw this.expected("a statement");
    if (this.at("=", 1)) this.variables.add(first.key);
    return (this.atVariable() ? undefined : this.#keywordCommand(first)) ?? this.#assignmentOrCall(first);
  }

  #keywordCommand(first: Token): Statement | undefined {
    const { line, column } = first;
    switch (first.key) {
      case "set": {
        this.take();
        if (this.at("=", 1) || this.at("to", 1)) this.variables.add(this.peek().key);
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
        return this.#return(this.take());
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
      case "then":
        return this.at("(", 1) ? command(this.take(), first.text, this.#commandArguments()) : undefined;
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

  /** To Director `return` is a function, which evaluates any number of arguments and gives the first. */
  #return({ line, column }: Token): Statement {
    const items = this.#commandArguments();
    const hasEffects = items.slice(1).some((item) => someExpression(item, (node) => "args" in node));
    if (!hasEffects) return { kind: "return", line, column, value: items[0] };
    const object: Expression = { kind: "list", line, column, items };
    const index: Expression = { kind: "integer", line, column, value: 1 };
    return { kind: "return", line, column, value: { kind: "index", line, column, object, index } };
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
    if (isCommand && this.#atListArgument()) return command(this.take(), first.text, this.#commandArguments());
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

  /** `cursor[5, 6]` */
  #atListArgument(): boolean {
    this.position += 1;
    const found = this.at("[") && this.holdsSeveral(",", ":");
    this.position -= 1;
    return found;
  }

  #commandArguments(): Expression[] {
    const args: Expression[] = [];
    if (this.at("(") && this.holdsSeveral(",")) {
      this.take();
      while (!this.accept(")")) {
        if (args.length > 0) this.expect(",");
        args.push(this.expression());
      }
      return args;
    }
    if (this.atStatementEnd()) return args;
    // Director lets the commas be left out: `add queue 7`.
    do {
      this.links = 0;
      if (args.push(this.expression()) > sourceLimits.arguments) throw this.expected("fewer arguments");
    } while (this.accept(",") ? !this.atStatementEnd() : this.startsValue());
    return args;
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
