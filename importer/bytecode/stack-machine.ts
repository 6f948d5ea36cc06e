/** Runs instructions on a stack of phrases in place of values. It knows all but those that jump. */
import { ImportError } from "../import-error.ts";
import type { CompiledScript } from "./compiled-script.ts";
import type { Instruction, Op } from "./instructions.ts";
import * as numbered from "./numbered-properties.ts";
import { atom, binary, listed, literal, operators, type Phrase, tight, trailing, words } from "./phrases.ts";
import type { Variables } from "./variables.ts";

const PUT_PLACES = ["", "into", "after", "before"];
const CONTENT_SETTERS = new Map([
  ["setContents", "into"],
  ["setContentsAfter", "after"],
  ["setContentsBefore", "before"],
]);
/** These are compiled as calls. */
const CONSTANTS = ["pi", "space", "void"];
/** What a script may ask of a factory or an XObject itself. */
const CLASS_METHODS = /^m(new|describe|name|messagelist|respondsto)$/i;
/** Setting this among the `settings` is how `dontPassEvent` is compiled. */
const DONT_PASS_EVENT = 0x1c;

/** A statement's text, a value for the stack, or nothing. */
type Outcome = string | Phrase | undefined;

export class StackMachine {
  readonly stack: Phrase[] = [];
  readonly #hasDots: boolean;

  /** `charge` is told the length of each constant, since one can be used any number of times. */
  constructor(
    private readonly script: CompiledScript,
    private readonly variables: Variables,
    private readonly charge: (characters: number) => void,
  ) {
    this.#hasDots = script.version >= 7;
  }

  pop(): Phrase {
    const phrase = this.stack.pop();
    if (!phrase) throw new ImportError("takes a value that it has not made");
    return phrase;
  }

  /** Gives the statement that the instruction ends, if it ends one. */
  run({ op, operand }: Instruction): string | undefined {
    const outcome = this.#value(op, operand) ?? this.#statement(op, operand);
    if (typeof outcome !== "object") return outcome;
    this.stack.push(outcome);
    return undefined;
  }

  /** The variable that an instruction reads or sets. */
  variable({ op, operand }: Instruction): string | undefined {
    const { script, variables } = this;
    const [, kind] = /^[gs]et(Global|Prop|Param|Local)2?$/.exec(op) ?? [];
    if (kind === "Global") return variables.global(script.name(operand));
    if (kind === "Prop") return variables.property(script.name(operand));
    if (kind === "Param") return variables.parameter(operand / script.stride);
    return kind && variables.local(operand / script.stride);
  }

  #value(op: Op, operand: number): Outcome {
    const name = (): string => this.script.name(operand);
    const operator = operators[op];
    if (operator) {
      const right = this.pop();
      return binary(this.pop(), operator, right);
    }
    switch (op) {
      case "pushZero":
      case "pushInt8":
      case "pushInt16":
      case "pushInt32":
        return literal({ integer: operand });
      case "pushFloat32":
        return literal({ float: operand });
      case "pushCons": {
        const constant = literal(this.script.literal(operand / this.script.stride));
        this.charge(constant.text.length);
        return constant;
      }
      case "pushSymb":
        return { ...atom(`#${name()}`), symbol: name() };
      case "pushVarRef":
        return { ...atom(name()), reference: name() };
      case "pushChunkVarRef":
        return this.#container(operand, 1);
      case "getGlobal":
      case "getGlobal2":
      case "getProp":
      case "getParam":
      case "getLocal":
        return atom(this.variable({ op, operand }) as string);
      case "getTopLevelProp":
        return atom(name());
      case "pushArgList":
      case "pushArgListNoRet": {
        const items = Array.from({ length: Math.min(operand, this.stack.length + 1) }, () => this.pop()).reverse();
        return { ...atom(""), items, isStatement: op === "pushArgListNoRet" };
      }
      case "pushList":
        return atom(`[${listed(this.#arguments().items)}]`);
      case "pushPropList": {
        const entries = this.#arguments().items.map(({ text }, at) => `${at === 0 ? "" : at % 2 ? ": " : ", "}${text}`);
        return atom(`[${entries.join("") || ":"}]`);
      }
      case "inv":
        return words(`-${tight(this.pop())}`);
      case "not":
        return words(`not ${tight(this.pop())}`);
      case "swap": {
        const [last, before] = [this.pop(), this.pop()];
        this.stack.push(last);
        return before;
      }
      case "ontoSpr":
      case "intoSpr": {
        const other = this.pop();
        return {
          text: `sprite ${tight(this.pop())} ${op === "ontoSpr" ? "intersects" : "within"} ${tight(other)}`,
          level: 1,
        };
      }
      case "getChunk":
        return this.#chunkOf(this.pop());
      case "getField":
        return this.#member("field");
      case "get":
        return this.#numberedProperty(operand, this.pop().integer);
      case "theBuiltin":
        this.#arguments();
        return words(`the ${name()}`);
      case "getMovieProp":
        return words(`the ${name()}`);
      case "getObjProp":
      case "getChainedProp":
        return this.#property(this.pop(), name());
      case "newObj":
        return words(`new ${name()}(${listed(this.#arguments().items)})`);
      default:
        return undefined;
    }
  }

  #statement(op: Op, operand: number): Outcome {
    const name = (): string => this.script.name(operand);
    switch (op) {
      case "ret":
      case "retFactory":
        return "exit";
      case "setGlobal":
      case "setGlobal2":
      case "setProp":
      case "setParam":
      case "setLocal":
        return this.#assignment(atom(this.variable({ op, operand }) as string), this.pop());
      case "setMovieProp":
        return this.#assignment(words(`the ${name()}`), this.pop());
      case "setObjProp": {
        const value = this.pop();
        return this.#assignment(this.#property(this.pop(), name()), value);
      }
      case "set":
        return this.#setNumbered(operand, this.pop().integer, this.pop());
      case "put":
      case "putChunk": {
        const container = this.#container(operand & 15, op === "put" && this.#hasDots ? 1 : this.script.stride);
        const target = op === "put" ? container : this.#chunkOf(container);
        return `put ${this.pop().text} ${known(PUT_PLACES, operand >> 4)} ${target.text}`;
      }
      case "deleteChunk":
        return `delete ${this.#chunkOf(this.#container(operand)).text}`;
      case "hiliteChunk":
        return `hilite ${this.#chunkOf(this.#member("field")).text}`;
      case "localCall":
        return this.#call(this.script.handlers[operand]?.name ?? known([], operand));
      case "extCall":
      case "tellCall":
        return this.#call(name());
      case "objCallV4":
        return this.#callByName(operand);
      case "objCall":
        return this.#method(name());
      default:
        throw new ImportError(op === "callJavaScript" ? "is written in JavaScript" : `has ${op} where none can be`);
    }
  }

  #arguments(): { items: readonly Phrase[]; isStatement: boolean } {
    const { items, isStatement = false } = this.pop();
    if (!items) throw new ImportError("makes a call with no list of arguments");
    return { items, isStatement };
  }

  #assignment(target: Phrase, value: Phrase): string {
    return this.#hasDots ? `${target.text} = ${value.text}` : `set ${target.text} to ${value.text}`;
  }

  #property(object: Phrase, name: string): Phrase {
    return this.#hasDots ? atom(`${beforeDot(object)}.${name}`) : words(`the ${name} of ${trailing(object)}`);
  }

  /** Such as `sprite 3`, or `sprite(3)`. */
  #object(kind: string, which: Phrase): Phrase {
    return this.#hasDots ? atom(`${kind}(${which.text})`) : words(`${kind} ${tight(which)}`);
  }

  /** From Director 5, its cast follows it on the stack, and is 0 where none was given. */
  #member(kind: string): Phrase {
    const cast = this.script.version >= 5 ? this.pop() : undefined;
    const which = this.pop();
    if (!cast || cast.integer === 0) return this.#object(kind, which);
    return this.#hasDots
      ? atom(`${kind}(${listed([which, cast])})`)
      : words(`${kind} ${tight(which)} of castLib ${tight(cast)}`);
  }

  /** What can be put into: a global, a property, a parameter, a local or a field. `pushChunkVarRef` never multiplies its index, nor does `put` from Director 7. */
  #container(kind: number, stride = this.script.stride): Phrase {
    if (kind === 6) return this.#member("field");
    const { variables } = this;
    const which = this.pop();
    const [name, index] = [which.reference ?? which.symbol, (which.integer ?? -1) / stride];
    if (kind === 4 || kind === 5) return atom(kind === 4 ? variables.parameter(index) : variables.local(index));
    if (name === undefined || kind > 6) throw new ImportError("names a variable of an unknown kind");
    return atom(kind === 3 ? variables.property(name) : variables.global(name));
  }

  /** The stack has a first and a last of every unit, which are 0 where none was given. */
  #chunkOf(text: Phrase): Phrase {
    let chunk = text;
    for (const unit of numbered.chunkUnits.slice(1).reverse()) {
      const [last, first] = [this.pop(), this.pop()];
      if (first.integer !== 0)
        chunk = words(`${unit} ${tight(first)}${last.integer === 0 ? "" : ` to ${tight(last)}`} of ${trailing(chunk)}`);
    }
    return chunk;
  }

  #numberedProperty(bank: number, number = -1): Phrase {
    const { movieProperties, chunkUnits } = numbered;
    const of = (names: readonly string[], object: Phrase): Phrase => this.#property(object, known(names, number));
    const verbose = (names: readonly string[], owner: string): Phrase =>
      words(`the ${known(names, number)} of ${owner}`);
    switch (bank) {
      case 0:
        if (number < movieProperties.length) return words(`the ${known(movieProperties, number)}`);
        return words(`the last ${known(chunkUnits, number + 1 - movieProperties.length)} in ${trailing(this.pop())}`);
      case 1:
        return words(`the number of ${known(chunkUnits, number)}s in ${trailing(this.pop())}`);
      case 2:
        return verbose(numbered.menuProperties, `menu ${tight(this.pop())}`);
      case 3: {
        const menu = this.pop();
        return verbose(numbered.menuItemProperties, `menuItem ${tight(this.pop())} of menu ${tight(menu)}`);
      }
      case 4:
        return of(numbered.soundProperties, this.#object("sound", this.pop()));
      case 6:
        return of(numbered.spriteProperties, this.#object("sprite", this.pop()));
      case 7:
        return words(`the ${known(numbered.settings, number)}`);
      case 8: {
        const cast = number === 2 && this.script.version >= 5 ? this.pop() : undefined;
        return cast && cast.integer !== 0
          ? verbose(numbered.counts, `castLib ${tight(cast)}`)
          : words(`the ${known(numbered.counts, number)}`);
      }
      default: {
        if (bank < 9 || bank > 21) return known<Phrase>([], bank);
        const usual = this.script.version >= 5 ? "member" : "cast";
        const member = this.#member(bank === 11 || bank === 12 ? "field" : bank >= 20 ? "script" : usual);
        const isOfChunk = bank === 10 || bank === 12 || bank === 21;
        return isOfChunk
          ? verbose(numbered.memberProperties, this.#chunkOf(member).text)
          : of(numbered.memberProperties, member);
      }
    }
  }

  #setNumbered(bank: number, number: number | undefined, value: Phrase): string {
    if (bank === 7 && number === DONT_PASS_EVENT) return "dontPassEvent";
    const target = this.#numberedProperty(bank, number);
    // `when keyDown then beep` keeps the space before its statement.
    const [, event] = /^the (mouseDown|mouseUp|keyDown|keyUp|timeout)Script$/.exec(target.text) ?? [];
    const [, statement] = /^( [^\r\n]*\S)\s*$/.exec(value.string ?? "") ?? [];
    return event && statement ? `when ${event} then${statement}` : this.#assignment(target, value);
  }

  #call(name: string, { items, isStatement } = this.#arguments()): Outcome {
    const [first, second] = items;
    const key = name.toLowerCase();
    if (!isStatement) return atom(!first && CONSTANTS.includes(key) ? name.toUpperCase() : `${name}(${listed(items)})`);
    if (key === "put" || key === "return") return `${name} ${listed(items)}`.trimEnd();
    if (key === "sound" && first?.symbol) return `sound ${first.symbol} ${listed(items.slice(1))}`.trimEnd();
    if (key !== "play" || items.length > 2) return `${name}(${listed(items)})`;
    if (!first || !second) return first ? `play frame ${first.text}` : "play done";
    return `play ${first.integer === 1 ? "" : `frame ${tight(first)} of `}movie ${second.text}`;
  }

  /**
   * `a(b)`, where the compiler could not tell what the words were. As the movie played, `b` was a method if `a` held an
   * object. Otherwise `a` was a handler, and `b` whatever variable had that name, be it a global that was never declared.
   */
  #callByName(kind: number): Outcome {
    const word = kind < 4 ? this.stack.at(-1)?.reference : undefined;
    const callee = word === undefined ? this.#container(kind).text : this.pop().text;
    const { items, isStatement } = this.#arguments();
    const [first, ...rest] = items;
    if (first?.symbol === undefined) return this.#call(callee, { items, isStatement });
    const { variables, script } = this;
    const isMethod =
      word === undefined ||
      variables.isKnown(word) ||
      CLASS_METHODS.test(first.symbol) ||
      (script.version < 5 && /^m[A-Z]/.test(first.symbol));
    const isVariable = variables.isKnown(first.symbol) || !isMethod;
    return this.#call(callee, {
      items: [atom(isVariable ? variables.byName(first.symbol) : first.symbol), ...rest],
      isStatement,
    });
  }

  /** Brackets, chunks after a dot, and `put` into one of those are all compiled as methods. */
  #method(name: string): Outcome {
    const { items, isStatement } = this.#arguments();
    const [object = this.pop(), first, ...rest] = items;
    const [owner, property, value] = [beforeDot(object), first?.symbol, items.at(-1) as Phrase];
    const range = (ends: readonly Phrase[]): string =>
      `${owner}.${property}[${ends.map(({ text }) => text).join("..")}]`;
    const place = CONTENT_SETTERS.get(name);
    // This one is a statement, though its list of arguments says not.
    if (name === "setProp" && property && (rest.length === 2 || rest.length === 3))
      return `${range(rest.slice(0, -1))} = ${value.text}`;
    if (isStatement) {
      if (name === "setAt" && items.length === 3) return `${owner}[${first?.text}] = ${value.text}`;
      if (place && items.length === 2) return `put ${value.text} ${place} ${object.text}`;
      if ((name === "hilite" || name === "delete") && !first) return `${name} ${object.text}`;
    } else {
      if (name === "getAt" && items.length === 2) return atom(`${owner}[${value.text}]`);
      if (/^getProp(Ref)?$/.test(name) && property && (rest.length === 1 || rest.length === 2))
        return atom(range(rest));
      if (name === "count" && property && items.length === 2) return atom(`${owner}.${property}.count`);
    }
    const text = `${owner}.${name}(${listed(items.slice(1))})`;
    return isStatement ? text : atom(text);
  }
}

/** A number would take the dot for its own. */
function beforeDot(object: Phrase): string {
  return /^\d/.test(object.text) ? `(${object.text})` : tight(object);
}

function known<T>(table: readonly T[], number: number): T {
  const entry = table[number];
  if (!entry) throw new ImportError(`uses the unknown term ${number}`);
  return entry;
}
