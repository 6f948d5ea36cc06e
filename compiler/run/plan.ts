import type { Analysis } from "../analysis/index.ts";
import type { HandlerGroup, HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Name } from "../syntax/tree.ts";
import { hotHandlers } from "./hot-handlers.ts";
import { type Layout, layoutsByKey } from "./layouts.ts";
import { type Mark, markOf } from "./marks.ts";
import { inheritedBy } from "./relays.ts";

/** What all the modules of a movie share. */
export class Plan {
  readonly hot: ReadonlySet<HandlerInfo>;
  readonly layouts: ReadonlyMap<string, readonly Layout[]>;
  /** The keys of the handlers that some script leaves to its ancestor. */
  readonly inheritedKeys: ReadonlySet<string>;
  readonly #inherited: ReadonlyMap<ScriptInfo, readonly Name[]>;
  readonly #marks = new Map<HandlerGroup | undefined, ReadonlySet<Mark | undefined>>();

  constructor(readonly analysis: Analysis) {
    this.hot = hotHandlers(analysis);
    this.layouts = layoutsByKey(analysis.program);
    this.#inherited = new Map(analysis.program.scripts.map((script) => [script, inheritedBy(analysis, script)]));
    this.inheritedKeys = new Set([...this.#inherited.values()].flat().map(({ key }) => key));
  }

  inheritedBy(script: ScriptInfo): readonly Name[] {
    return this.#inherited.get(script) ?? [];
  }

  /** The ways in which the handlers of a name can be called. */
  marksOf(key: string): ReadonlySet<Mark | undefined> {
    const group = this.analysis.program.handlersNamed.get(key);
    const marks = this.#marks.get(group) ?? new Set(group?.all.map((handler) => markOf(this.analysis, handler)));
    this.#marks.set(group, marks);
    return marks;
  }
}
