import type { Analysis } from "../analysis/index.ts";
import type { HandlerGroup, HandlerInfo } from "../resolve/program.ts";
import { hotHandlers } from "./hot-handlers.ts";
import { type Layout, layoutsByKey } from "./layouts.ts";
import { type Mark, markOf } from "./marks.ts";

/** What all the modules of a movie share. */
export class Plan {
  readonly hot: ReadonlySet<HandlerInfo>;
  readonly layouts: ReadonlyMap<string, readonly Layout[]>;
  readonly #marks = new Map<HandlerGroup | undefined, ReadonlySet<Mark | undefined>>();

  constructor(readonly analysis: Analysis) {
    this.hot = hotHandlers(analysis);
    this.layouts = layoutsByKey(analysis.program);
  }

  /** The ways in which the handlers of a name can be called. */
  marksOf(key: string): ReadonlySet<Mark | undefined> {
    const group = this.analysis.program.handlersNamed.get(key);
    const marks = this.#marks.get(group) ?? new Set(group?.all.map((handler) => markOf(this.analysis, handler)));
    this.#marks.set(group, marks);
    return marks;
  }
}
