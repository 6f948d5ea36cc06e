/** A script as a module with one class, and the Director 4 factories in it as more. */
import { memberName } from "../resolve/names.ts";
import { baseClasses, type HandlerInfo, type ScriptInfo } from "../resolve/program.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { docComment, LooseComments } from "./comments.ts";
import { startingValue } from "./conversions.ts";
import type { Held } from "./holding.ts";
import { methodFor, restParameter } from "./methods.ts";
import { valueText } from "./type-texts.ts";
import { blank, call, type Expr, runtimeValue, type Stmt, type TypeText, word } from "./typescript/tree.ts";
import type { Project } from "./writer.ts";

/** In characters, of a line of documentation. */
const docWidth = 110;

function constantText(node: Node | undefined): string | undefined {
  if (node?.kind === "literal") return typeof node.value === "string" ? node.value : undefined;
  const parts = node?.kind === "join" ? node.parts.map(constantText) : [undefined];
  return parts.includes(undefined) ? undefined : parts.join("");
}

/** The text of a handler that only told Director's authors about its script. */
function authoringText({ analysis }: Project, handler: HandlerInfo): string | undefined {
  const { key } = handler.tree.name;
  const { mentions, foreignWords } = analysis.program;
  if (key !== "getbehaviordescription" && key !== "getbehaviortooltip") return undefined;
  if (mentions.called.has(key) || mentions.asData.has(key) || mentions.called.has("handlers") || foreignWords.has(key))
    return undefined;
  const [only, ...more] = analysis.bodies.get(handler)?.steps ?? [];
  if (only?.kind === "return" && more.length === 0) return constantText(only.value);
  // `text = "..."`, and then `return text`.
  const [last] = more;
  const made = only?.kind === "run" && only.node.kind === "assign" ? only.node : undefined;
  const returned =
    more.length === 1 && last?.kind === "return" && last.value?.kind === "variable" ? last.value.variable : undefined;
  return returned?.scope === "local" && made?.target.kind === "variable" && made.target.variable === returned
    ? constantText(made.value)
    : undefined;
}

function wrapped(text: string): string[] {
  const lines = text.trim().split(/\r\n?|\n/);
  return lines.flatMap((line) => line.match(new RegExp(`\\S.{0,${docWidth}}(?=\\s|$)|\\S+`, "gu")) ?? [""]);
}

/** How a property or a global starts. It needs no `type` if TypeScript can tell that from its value. */
function start({ texts }: Project, held: Held): { type?: TypeText; value?: Expr; isUnset: boolean } {
  const type = texts.declared(held);
  const value = startingValue(held.type);
  if (!value || (value.kind === "word" && value.text === "undefined"))
    return { type, isUnset: !value && type !== valueText };
  return { type: /^(number|string|boolean)$/.test(type.text) ? undefined : type, value, isUnset: false };
}

function classFor(
  project: Project,
  script: ScriptInfo,
  factories: readonly ScriptInfo[],
  comments: LooseComments,
): Stmt[] {
  const all = [...script.handlers.values()].sort((a, b) => a.tree.name.line - b.tree.name.line);
  const firstHandlerLine = all[0]?.tree.name.line ?? Infinity;
  const authoring = new Map(all.map((handler) => [handler, authoringText(project, handler)]));
  const description = [...new Set(authoring.values())]
    .flatMap((text) => (text?.trim() ? [...wrapped(text), ""] : []))
    .slice(0, -1);
  const heading = comments.heading(firstHandlerLine, description);
  const body: Stmt[] = [];
  if (project.spelling?.script === script) {
    const value: Expr = { kind: "import", source: { name: "spellings", from: project.spelling.from } };
    body.push({ kind: "declare", keyword: "static readonly", target: word("spellings"), value }, blank);
  }
  const { asClasses, lineage } = project.analysis.types;
  const above = lineage.bases.get(script);
  for (const property of script.properties.values()) {
    const { js, name, isInherited } = property;
    if (isInherited || (above && name.key === "ancestor")) continue;
    const held = project.holding.of(property);
    const leads = name.line < firstHandlerLine;
    const { type, value, isUnset } = start(project, held);
    if (leads) body.push(...comments.before(name.line));
    const comment = leads ? comments.on(name.line) : undefined;
    body.push({
      kind: "declare",
      from: name.line,
      comment,
      keyword: "",
      target: word(isUnset ? `${js}!` : js),
      type,
      value,
    });
  }
  for (const handler of all.filter((each) => authoring.get(each) === undefined)) {
    const code = project.analysis.bodies.get(handler) as Body;
    body.push(blank, ...comments.before(handler.tree.name.line, true));
    body.push(methodFor(project, code, () => comments.on(code.endLine)));
  }
  // `name(mNew, args)` finds a factory as it finds any movie handler.
  for (const factory of factories) {
    const made: Expr = { kind: "call", isNew: true, callee: word(project.names.script(factory).name), args: [] };
    const name = `${script.isStatic ? "static " : ""}${memberName(factory.title, false, true)}`;
    const value = call(runtimeValue("manufacture"), [made, word("args")]);
    body.push(blank, {
      kind: "method",
      name,
      parameters: [restParameter],
      result: valueText,
      body: [{ kind: "jump", keyword: "return", value }],
    });
  }
  if (factories.length === 0 && !script.tree.factory) body.push(blank, ...comments.before(Infinity));
  const ofRuntime = { name: asClasses.has(script) ? "MovieParentScript" : baseClasses[script.kind], from: "exitframe" };
  const base = above ? project.names.script(above) : ofRuntime;
  const text = `${script.tree.factory ? "" : "export "}class ${project.names.script(script).name} extends ${base.name}`;
  return [...heading, { kind: "block", head: { text, imports: [base] }, body }, blank];
}

export function scriptModule(project: Project, script: ScriptInfo, factories: readonly ScriptInfo[]): Stmt[] {
  const comments = new LooseComments(script.script);
  return [
    ...project.states.declarationsIn(project.names.script(script).from),
    ...[script, ...factories].flatMap((each) => classFor(project, each, each === script ? factories : [], comments)),
    ...comments.before(Infinity),
  ];
}

export function globalsModule(project: Project): Stmt[] {
  const entries = [...project.analysis.program.globals.values()].map((global) => {
    const { js } = global;
    const held = project.holding.of(global);
    const { type, value } = start(project, held);
    if (value && held.hidesVoid) return { key: js, value: call(runtimeValue("voidAs"), [value], type) };
    // TypeScript would take a bare `false` for the only value that it can have.
    const isFlag = value?.kind === "word" && value.text === "false";
    return value
      ? { key: js, value, type: isFlag ? project.texts.declared(held) : type }
      : { key: js, value: call(runtimeValue("unset"), [], type) };
  });
  return [
    ...docComment(["The movie's global variables. Each player has its own."]),
    { kind: "table", name: "game", maker: runtimeValue("globals"), entries },
  ];
}
