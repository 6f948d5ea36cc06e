import type { Analysis } from "../analysis/index.ts";
import type { HandlerGroup, HandlerInfo } from "../resolve/program.ts";
import type { Node } from "../resolve/tree.ts";

/** In lines. A handler this short is the kind that is called often, and one this long is not worth its quick paths. */
const shortHandler = 6;
const longHandler = 60;

/** The handlers that are likely to run often: short ones, and those that a loop calls, however indirectly. */
export function hotHandlers({ program, bodies }: Analysis): ReadonlySet<HandlerInfo> {
  const called = new Set<HandlerGroup>();
  const note = (node: Node): void => {
    const group = "name" in node && node.name && program.handlersNamed.get(node.name.key);
    if (group) called.add(group);
  };
  const hot = new Set<HandlerInfo>();
  for (const { handler, calls, endLine } of bodies.values()) {
    if (endLine - handler.tree.name.line <= shortHandler) hot.add(handler);
    for (const { node, loop } of calls) if (loop) note(node);
  }
  for (const { all } of called) {
    for (const handler of all) {
      const { calls = [], endLine = 0 } = bodies.get(handler) ?? {};
      if (endLine - handler.tree.name.line <= longHandler) hot.add(handler);
      for (const { node } of calls) note(node);
    }
  }
  return hot;
}
