/** A script as a class, and the Director 4 factories in it as more. */

import { memberName } from "../analysis/names.ts";
import type { Field, HandlerInfo, ScriptInfo } from "../analysis/program.ts";
import { Kind } from "../analysis/types.ts";
import type { ScriptTree } from "../syntax/tree.ts";
import { type Line, quoted } from "./code.ts";
import { commentsByLine, commentText } from "./comments.ts";
import type { Needs } from "./context.ts";
import { type HandlerOutput, startingValue } from "./handler.ts";
import { isLinked } from "./handler-calls.ts";

export type Outputs = ReadonlyMap<HandlerInfo, HandlerOutput>;

const baseClasses = { behavior: "Behavior", movieScript: "MovieScript", parentScript: "ParentScript" } as const;
const blank: Line = { depth: 0, text: "" };

function fieldText({ js, slot }: Field, needs: Needs): string {
  const { type } = slot;
  const start = startingValue(type);
  if (start === undefined) return `${js}!: ${needs.spell(type)};`;
  if (start === "undefined") return `${js}: ${needs.spell(type)};`;
  const isInferred = [Kind.Integer, Kind.Float, Kind.Boolean, Kind.String].some((kind) => kind === type.kinds);
  return `${js}${isInferred ? "" : `: ${needs.spell(type)}`} = ${start};`;
}

/** The comments that lie outside every handler, in order. They go with whatever is declared next. */
export class LooseComments {
  readonly #comments: { line: number; text: string }[];
  #next = 0;

  constructor(private readonly script: ScriptTree) {
    const inside = new Set<number>();
    for (const { name, body } of [script, ...script.factories].flatMap(({ handlers }) => handlers)) {
      for (let line = name.line; line < body.endLine; line++) inside.add(line);
    }
    this.#comments = script.comments.filter(({ line }) => !inside.has(line));
  }

  /** The comments before a line. A run that touches a handler or a class becomes its documentation. */
  before(line: number, depth: number, documents = false): Line[] {
    const start = this.#next;
    while ((this.#comments[this.#next]?.line ?? Infinity) < line) this.#next += 1;
    const taken = this.#comments.slice(start, this.#next);
    let first = taken.length;
    while (documents && taken[first - 1]?.line === line - (taken.length - first) - 1) first -= 1;
    const doc = taken.slice(first);
    const isProse = doc.length > 0 && doc.every(({ text }) => /^[^-*=#/@]*\p{L}[^*@]*$/u.test(text));
    const plain = (isProse ? taken.slice(0, first) : taken).flatMap(({ line: from, text }) => {
      const comment = { depth, text: commentText(text), from };
      return this.script.blankLines.has(from + 1) ? [comment, blank] : [comment];
    });
    return isProse
      ? [
          ...plain,
          ...docComment(
            doc.map(({ text }) => commentText(text).slice(2).trim()),
            depth,
          ),
        ]
      : plain;
  }

  /** The comment at the end of a line. */
  on(line: number): string | undefined {
    const comment = this.#comments[this.#next];
    if (comment?.line !== line) return undefined;
    this.#next += 1;
    return commentText(comment.text);
  }

  /** The comments that open the script, if a blank line or a declaration follows them. */
  heading(firstHandlerLine: number): Line[] {
    const byLine = commentsByLine(this.script);
    const declared = [...this.script.properties, ...this.script.globals].map(({ line }) => line);
    const limit = declared.reduce((least, line) => Math.min(least, line), firstHandlerLine);
    let end = this.#comments[0]?.line ?? limit;
    while (end < limit && byLine.has(end)) end += 1;
    return end <= limit && end !== firstHandlerLine ? this.before(end, 0, true) : [];
  }
}

function docComment(texts: string[], depth: number): Line[] {
  const lines = texts.length === 1 ? [`/** ${texts[0]} */`] : ["/**", ...texts.map((text) => ` * ${text}`), " */"];
  return lines.map((text) => ({ depth, text }));
}

/** `name(mNew, args)` finds a factory as it finds any movie handler. */
function factoryHandlers(script: ScriptInfo, factories: readonly ScriptInfo[], needs: Needs, isPort: boolean): Line[] {
  return factories.flatMap(({ title, js }) => {
    needs.values.add("manufacture");
    if (isPort) needs.types.add("Value");
    const signature = `${memberName(title, false, true)}(...args${isPort ? ": Value[]): Value" : ")"}`;
    return [
      blank,
      { depth: 1, text: `${script.isStatic ? "static " : ""}${signature} {` },
      { depth: 2, text: `return manufacture(new ${js}(), args);` },
      { depth: 1, text: "}" },
    ];
  });
}

export function classLines(
  script: ScriptInfo,
  factories: readonly ScriptInfo[],
  outputs: Outputs,
  needs: Needs,
  comments?: LooseComments,
): Line[] {
  const isPort = comments !== undefined;
  const base = baseClasses[script.kind];
  needs.values.add(base);
  const handlers = [...script.handlers.values()].sort((a, b) => a.tree.name.line - b.tree.name.line);
  const firstHandlerLine = handlers[0]?.tree.name.line ?? Infinity;
  const exported = isPort && !script.tree.factory ? "export " : "";
  const lines: Line[] = [
    ...(comments?.heading(firstHandlerLine) ?? []),
    { depth: 0, text: `${exported}class ${script.js} extends ${base} {` },
  ];
  for (const field of script.properties.values()) {
    if (field.inherited) continue;
    const { line } = field.name;
    const leads = line < firstHandlerLine;
    if (comments && leads) lines.push(...comments.before(line, 1));
    lines.push({
      depth: 1,
      text: isPort ? fieldText(field, needs) : `${field.js};`,
      from: line,
      comment: leads ? comments?.on(line) : undefined,
    });
  }
  for (const handler of handlers) {
    const output = outputs.get(handler) as HandlerOutput;
    if (isPort || handler === handlers[0]) needs.include(output.needs);
    if (!isPort) {
      lines.push(...output.lines);
      continue;
    }
    lines.push(blank, ...comments.before(handler.tree.name.line, 1, true));
    for (const { depth, text, from, comment } of output.lines) lines.push({ depth: depth + 1, text, from, comment });
    const end = lines.at(-1);
    if (end) end.comment = comments.on(handler.tree.body.endLine);
  }
  lines.push(...factoryHandlers(script, factories, needs, isPort));
  if (comments && factories.length === 0 && !script.tree.factory) lines.push(blank, ...comments.before(Infinity, 1));
  lines.push({ depth: 0, text: "}" });
  if (!isPort) lines.push({ depth: 0, text: linkCall(script, needs) });
  return lines;
}

function linkCall(script: ScriptInfo, needs: Needs): string {
  needs.support.add("link");
  const methods = [...script.handlers]
    .filter(([, handler]) => isLinked(handler))
    .map(([key, { js }]) => `[${quoted(key)}, ${quoted(js)}]`);
  const fields = [...script.properties.values()].map(({ js }) => quoted(js));
  const spellings = [...needs.constants.values()].flatMap((made) => /^symbol\((".*")\)$/.exec(made)?.[1] ?? []);
  return `$link(${script.js}, [${methods.join(", ")}], [${fields.join(", ")}], [${spellings.join(", ")}]);`;
}
