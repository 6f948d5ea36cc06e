import type { ScriptInfo } from "../resolve/program.ts";
import { type Reader, TypeVariable } from "./type-variable.ts";
import { anyType, isAny, Kind, sizes, type Type, widest } from "./types.ts";

export interface SolverOptions {
  /** Its variables say which kinds of value they hold, and no more. That takes fewer rounds to find. */
  readonly isCoarse: boolean;
  /** Hears that a script's objects have come to code which knows nothing of their type. */
  readonly onEscape: (script: ScriptInfo) => void;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Runs tasks, and runs each again when a type that it read has grown, until nothing grows. */
export class Solver {
  readonly #tasks = new Set<() => void>();
  /** Small steps, which are put off so that a long chain of lists is not a deep recursion. */
  readonly #steps = new Set<() => void>();
  #tasksRun = 0;

  constructor(private readonly options: SolverOptions) {}

  variable(first?: Type): TypeVariable {
    const variable = new TypeVariable(this);
    if (first) variable.add(first);
    return variable;
  }

  /** Queues a task. The variables that are given its reader to watch queue it again. */
  task(run: () => void): Reader {
    this.#tasks.add(run);
    return () => void this.#tasks.add(run);
  }

  later(step: () => void): void {
    this.#steps.add(step);
  }

  /** Hands on a variable's type, now and whenever it grows. */
  follow(variable: TypeVariable, take: (type: Type) => void): void {
    const step = (): void => take(variable.type);
    variable.watch(() => this.later(step));
    this.later(step);
  }

  drain(): void {
    this.#takeSteps();
    for (const run of this.#tasks) {
      this.options.onProgress?.(this.#tasksRun, this.#tasksRun + this.#tasks.size);
      this.#tasksRun++;
      this.#tasks.delete(run);
      run();
      this.#takeSteps();
    }
  }

  #takeSteps(): void {
    for (const step of this.#steps) {
      this.#steps.delete(step);
      step();
    }
  }

  /** A type, with no more detail than a variable keeps. */
  kept(type: Type): Type {
    if (!this.options.isCoarse) return type;
    if (isAny(type)) return anyType;
    const size = type.kinds & Kind.Integer ? sizes.any : type.size;
    return type.size === size && type.texts === undefined ? type : { ...type, size, texts: undefined };
  }

  /** Code that knows nothing of a type now has its values, and may do anything with them. */
  escape({ list, record, classes }: Type): void {
    list?.open();
    record?.open();
    for (const of of classes) if (typeof of === "object") this.options.onEscape(of);
  }

  /** Lists that meet in one place must hold one type of item, and property lists one set of fields. */
  reconcile(part: Type, whole: Type): void {
    const { list, record, classes } = part;
    if (classes.length === 0) return;
    const isSettled = list?.root === whole.list?.root && record?.root === whole.record?.root;
    if (isAny(whole)) this.later(() => this.escape(part));
    else if (!isSettled) {
      this.later(() => {
        if (list && whole.list) whole.list.unite(list);
        else list?.open();
        if (record && whole.record) whole.record.unite(record);
        else record?.open();
      });
    }
  }

  /** The type of a value that is of either type. */
  join(a: Type, b: Type): Type {
    const whole = widest(a, b);
    this.reconcile(a, whole);
    this.reconcile(b, whole);
    return whole;
  }
}
