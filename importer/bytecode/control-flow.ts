/** Finds the `if`, `case`, `repeat` and `tell` that a handler's jumps were compiled from. */
import { ImportError } from "../import-error.ts";
import type { Instruction, Op } from "./instructions.ts";
import { tight } from "./phrases.ts";
import type { StackMachine } from "./stack-machine.ts";

const DEEPEST = 200;
/** How `repeat with x in list` begins, once the list is on the stack. Setting `x` follows, and it ends with `pop`. */
const WALK_HEAD = "peek pushArgList extCall pushInt8 peek peek ltEq jmpIfZ peek peek pushArgList extCall".split(" ");
const WALK_TAIL_LENGTH = 3;
/** `repeat with i` ends by adding 1 or -1 to `i`, and going round. */
const COUNT_TAIL_LENGTH = 5;

/** These belong to a statement, and are never a part of a condition. */
const ENDS_EXPRESSION =
  /^(set|put|jmp|ret|pushArgListNoRet|peek|pop|startTell|endTell|endRepeat|deleteChunk|hiliteChunk)/;

/** Where `exit repeat` and `next repeat` jump to. */
interface Loop {
  readonly exit: number;
  readonly next: number;
}

const tangled = (): ImportError => new ImportError("has jumps that no Lingo compiles to");

export class ControlFlow {
  /** For each instruction that is jumped forward to, the jumps. */
  readonly #sources = new Map<number, number[]>();
  #depth = 0;

  constructor(
    private readonly code: readonly Instruction[],
    private readonly machine: StackMachine,
  ) {
    for (const [at, { op, operand }] of code.entries()) {
      if ((op === "jmp" || op === "jmpIfZ") && !this.#sources.get(operand)?.push(at)) this.#sources.set(operand, [at]);
    }
  }

  lines(): string[] {
    const last = this.code.at(-1)?.op;
    return this.#block(0, this.code.length - Number(last === "ret" || last === "retFactory"), undefined);
  }

  #is(at: number, op: Op, operand?: number): boolean {
    const instruction = this.code[at];
    return instruction?.op === op && (operand === undefined || instruction.operand === operand);
  }

  #target(at: number): number {
    return (this.code[at] as Instruction).operand;
  }

  #block(from: number, to: number, loop: Loop | undefined): string[] {
    if (++this.#depth > DEEPEST) throw new ImportError(`nests more than ${DEEPEST} deep`);
    const { machine } = this;
    const lines: string[] = [];
    let at = from;
    while (at < to) {
      const instruction = this.code[at] as Instruction;
      const { op } = instruction;
      if (op === "jmpIfZ") at = this.#branch(at, to, loop, lines);
      else if (op === "peek") at = this.#isWalk(at) ? this.#walk(at, lines) : this.#case(at, to, loop, lines);
      else if (op === "startTell") at = this.#tell(at, to, loop, lines);
      else if (op === "jmp") at = this.#jump(at, to, loop, lines);
      else {
        // With nothing on the stack, a `pop` only drops the subject of a case that the handler is leaving.
        const statement =
          op !== "pop"
            ? machine.run(instruction)
            : machine.stack.length > 0 && `case ${machine.pop().text} of\nend case`;
        if (statement) lines.push(...statement.split("\n"));
        at++;
      }
    }
    if (at > to || machine.stack.length > 0) throw tangled();
    this.#depth--;
    return lines;
  }

  #jump(at: number, to: number, loop: Loop | undefined, lines: string[]): number {
    const target = this.#target(at);
    // A case with nothing but `otherwise` jumps over it.
    if (this.machine.stack.length > 0 && target < to && this.#is(target, "pop")) return target;
    if (target === loop?.exit) lines.push("exit repeat");
    else if (target === loop?.next && (target > at + 1 || to !== target)) lines.push("next repeat");
    else if (target !== at + 1) throw tangled();
    return at + 1;
  }

  /** A `repeat`, or an `if` with all of its `else if`s. */
  #branch(from: number, to: number, loop: Loop | undefined, lines: string[]): number {
    if (this.#isLoop(from)) return this.#repeat(from, this.#target(from), lines);
    for (let [at, limit, keyword] = [from, to, "if"]; ; keyword = "else if") {
      const [end, after] = [this.#target(at), this.#endOfIf(at, limit, loop)];
      if (end <= at) throw tangled();
      append(
        lines,
        `${keyword} ${this.machine.pop().text} then`,
        this.#block(at + 1, after > end ? end - 1 : end, loop),
      );
      const next = after > end ? this.#onlyIfIn(end, after, loop) : undefined;
      if (next === undefined) {
        if (after > end) append(lines, "else", this.#block(end, after, loop));
        lines.push("end if");
        return after;
      }
      for (const instruction of this.code.slice(end, next)) this.machine.run(instruction);
      [at, limit] = [next, after];
    }
  }

  #isLoop(at: number): boolean {
    const last = this.#target(at) - 1;
    return last > at && this.#is(last, "endRepeat") && this.#target(last) <= at;
  }

  /** Past its `else`, if it has one. That shows as a jump at the end of its first part. */
  #endOfIf(at: number, to: number, loop: Loop | undefined): number {
    const end = this.#target(at);
    const after = this.#is(end - 1, "jmp") ? this.#target(end - 1) : end;
    const isOnlyNextRepeat = after === loop?.next && end === at + 2;
    return after > end && after <= to && !isOnlyNextRepeat && !this.#isJumpedTo(end, at + 1, end) ? after : end;
  }

  /** The jump of the `if` that is all that some instructions hold, if one is. */
  #onlyIfIn(from: number, to: number, loop: Loop | undefined): number | undefined {
    let at = from;
    while (at < to && !ENDS_EXPRESSION.test((this.code[at] as Instruction).op)) at++;
    return at < to && this.#is(at, "jmpIfZ") && !this.#isLoop(at) && this.#endOfIf(at, to, loop) === to
      ? at
      : undefined;
  }

  #isJumpedTo(target: number, from: number, to: number): boolean {
    return this.#sources.get(target)?.some((source) => source >= from && source < to) ?? false;
  }

  #repeat(at: number, end: number, lines: string[]): number {
    const condition = this.machine.pop();
    const counting = this.#counting(at, end, condition.text, lines.at(-1));
    const next = end - (counting ? COUNT_TAIL_LENGTH : 1);
    if (counting) lines.pop();
    append(lines, counting ?? `repeat while ${condition.text}`, this.#block(at + 1, next, { exit: end, next }));
    lines.push("end repeat");
    return end;
  }

  /** The head of a `repeat with`, if a loop is one. `before` is the statement that precedes it. */
  #counting(at: number, end: number, condition: string, before = ""): string | undefined {
    const [head, tail, isDown] = [this.#target(end - 1), end - COUNT_TAIL_LENGTH, this.#is(at - 1, "gtEq")];
    const [start, first, last] = [this.code[head - 1], this.code[head], this.code[end - 2]] as Instruction[];
    const isSame = (one?: Instruction, other?: Instruction): boolean =>
      one?.op === other?.op && one?.operand === other?.operand;
    const isCounted =
      tail > at &&
      (isDown || this.#is(at - 1, "ltEq")) &&
      this.#is(tail, "pushInt8", isDown ? -1 : 1) &&
      this.#is(tail + 2, "add") &&
      isSame(first, this.code[tail + 1]) &&
      isSame(start, last) &&
      !this.#isJumpedTo(head, 0, head) &&
      !this.#isJumpedTo(end - 1, at, end);
    const variable = isCounted ? this.machine.variable(last as Instruction) : undefined;
    const [test, setting] = [
      `${variable} ${isDown ? ">=" : "<="} `,
      [`${variable} = `, `set ${variable} to `].find((each) => before.startsWith(each)),
    ];
    if (!variable || !setting || !condition.startsWith(test) || variable.includes(".")) return undefined;
    return `repeat with ${variable} = ${before.slice(setting.length)} ${isDown ? "down to" : "to"} ${condition.slice(test.length)}`;
  }

  #isWalk(at: number): boolean {
    return WALK_HEAD.every((op, offset) => this.code[at + offset]?.op === op);
  }

  #walk(at: number, lines: string[]): number {
    const [body, exit] = [at + WALK_HEAD.length + 1, this.#target(at + WALK_HEAD.indexOf("jmpIfZ"))];
    const [variable, next] = [
      this.code[body - 1] && this.machine.variable(this.code[body - 1] as Instruction),
      exit - WALK_TAIL_LENGTH,
    ];
    if (!variable || next < body || !this.#is(exit, "pop")) throw tangled();
    append(lines, `repeat with ${variable} in ${this.machine.pop().text}`, this.#block(body, next, { exit, next }));
    lines.push("end repeat");
    return exit + 1;
  }

  /** Each clause tests a copy of the subject, and ends with a jump to the `pop` that drops it. */
  #case(from: number, to: number, loop: Loop | undefined, lines: string[]): number {
    const subject = this.machine.pop().text;
    const clauses: string[] = [];
    let [at, end] = [from, -1];
    while (this.#is(at, "peek")) {
      const labels: string[] = [];
      do at = this.#label(at, labels);
      while (this.#is(at - 2, "ntEq"));
      const next = this.#target(at - 1);
      const jump = this.#is(next - 1, "jmp") ? this.#target(next - 1) : -1;
      const isClosed = jump >= next && jump < to && this.#is(jump, "pop") && !this.#isJumpedTo(next, at, next - 1);
      if (next < at || next >= to) throw tangled();
      append(clauses, `${labels.join(", ")}:`, this.#block(at, next - Number(isClosed), loop));
      [at, end] = [next, isClosed ? jump : next];
    }
    if (end > at) append(clauses, "otherwise:", this.#block(at, end, loop));
    append(lines, `case ${subject} of`, clauses);
    lines.push("end case");
    return end + 1;
  }

  /** From a `peek` to just past the jump after its comparison. */
  #label(from: number, labels: string[]): number {
    let at = from + 1;
    for (; at < this.code.length && !this.#is(at + 1, "jmpIfZ"); at++) this.machine.run(this.code[at] as Instruction);
    labels.push(tight(this.machine.pop()));
    return at + 2;
  }

  #tell(at: number, to: number, loop: Loop | undefined, lines: string[]): number {
    let end = at;
    for (let open = 1; open > 0 && end < to; )
      open += Number(this.#is(++end, "startTell")) - Number(this.#is(end, "endTell"));
    append(lines, `tell ${this.machine.pop().text}`, this.#block(at + 1, end, loop));
    lines.push("end tell");
    return end + 1;
  }
}

export function append(lines: string[], head: string, body: readonly string[]): void {
  lines.push(head);
  for (const line of body) lines.push(`  ${line}`);
}
