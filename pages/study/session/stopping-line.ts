import { parseScript } from "../../../compiler/syntax/parse.ts";
import { eachStatement } from "../../../compiler/syntax/walk.ts";

/**
 * Where a breakpoint on a line of Lingo goes. Nothing runs at a comment, an `else` or an `end`, so it moves to the next
 * line that does or, at the end of a handler, to the handler's last statement.
 */
export function stoppingLine(text: string, wanted: number): number | undefined {
  const script = parseScript(text);
  const handlers = [script, ...script.factories].flatMap((each) => each.handlers);
  const handler = handlers.find(({ body }) => body.endLine >= wanted) ?? handlers.at(-1);
  if (!handler) return undefined;
  const lines = [handler.name.line];
  eachStatement(handler.body, (statement) => {
    lines.push(statement.line, ...(statement.kind === "if" ? statement.branches.map(({ line }) => line) : []));
  });
  const later = lines.filter((line) => line >= wanted);
  return later.length > 0 ? Math.min(...later) : (handler.body.statements.at(-1) ?? handler.name).line;
}
