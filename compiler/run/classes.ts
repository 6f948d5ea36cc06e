/** A script as a class, and each of its handlers as a method. */
import { withTypes } from "../analysis/index.ts";
import { Kind } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import { memberName } from "../resolve/names.ts";
import { baseClasses, type ScriptInfo } from "../resolve/program.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { someNode } from "../resolve/walk.ts";
import { boxed } from "./conversions.ts";
import { Emitter, type Module } from "./emitter.ts";
import { receiver } from "./expressions.ts";
import { likelyParameters } from "./likely-parameters.ts";
import { markFor, markOf, nameFor, ownClass } from "./marks.ts";
import { isOfClass } from "./members.ts";
import { integerTest } from "./operators.ts";
import { writeRelays } from "./relays.ts";
import { block } from "./statements.ts";
import { turnOfCall } from "./turns.ts";

export function writeClass(module: Module, script: ScriptInfo, factories: readonly ScriptInfo[]): void {
  const { bodies } = module.analysis;
  module.write(`class ${script.js} extends ${module.use(baseClasses[script.kind])} {`);
  for (const { js, name, isInherited } of script.properties.values())
    if (!isInherited) module.write(`${js};`, name.line);
  const handlers = [...script.handlers.values()].sort((a, b) => a.tree.name.line - b.tree.name.line);
  for (const handler of handlers) writeMethod(module, bodies.get(handler) as Body);
  // `name(mNew, args)` finds a factory as it finds any movie handler.
  for (const { title, js } of factories) {
    const head = `${script.isStatic ? "static " : ""}${memberName(title, false, true)}(...args)`;
    module.write(`${head} { return ${module.use("manufacture")}(new ${js}(), args); }`);
  }
  writeRelays(module, script);
  // The engine takes this for a constant, as it does not the class's own name inside a static method.
  module.write(script.isStatic ? `} var ${ownClass} = ${script.js};` : "}");
  const aliases = handlers.flatMap((handler) => {
    const mark = markOf(module.analysis, handler);
    return mark && mark !== "answer" ? `[${quoted(markFor(mark, handler.tree.name.key))}, ${quoted(handler.js)}]` : [];
  });
  const flags = [
    ...[...script.properties.values()].map(({ js }) => markFor("has", js)),
    ...module.plan.inheritedBy(script).map(({ key }) => markFor("inherits", key)),
  ];
  const lists = [aliases, flags.map(quoted), [...module.symbols].map(quoted)].map((each) => `[${each.join(", ")}]`);
  module.write(`${module.support("link")}(${script.js}, ${lists.join(", ")});`);
}

function writeMethod(module: Module, body: Body): void {
  const { analysis } = module;
  const { handler } = body;
  const { key, line } = handler.tree.name;
  const out = new Emitter(module, body);
  const taken = handler.isVariadic ? ["...args"] : body.parameters.map((each) => out.variable(each));
  const isAnswer = markOf(analysis, handler) === "answer";
  const name = isAnswer ? markFor("answer", key) : handler.js;
  if (isAnswer) {
    module.write(`${handler.js}(${taken}) { return this.${name}(${["this.me", ...taken]}); }`);
    module.write(`${markFor("call", key)}(${taken}) { return this.${name}(${["this", ...taken]}); }`);
  }
  const parameters = isAnswer ? ["$me", ...taken] : taken;
  const waits = analysis.waiting.has(handler);
  const head = (js: string): string =>
    `${handler.owner.isStatic ? "static " : ""}${waits ? "*" : ""}${js}(${parameters}) {`;
  const likely = module.reportsLines ? undefined : likelyParameters(body);
  if (likely?.size) {
    // The copy for other values is a method apart, so that this one stays short enough for the engine to inline.
    const general = nameFor("general", key);
    const tests = body.parameters.flatMap((each) => {
      const [type, name] = [likely.get(each.name.key), out.variable(each)];
      return !type ? [] : type.kinds === Kind.Integer ? integerTest(name) : isOfClass(module, name, "List");
    });
    const otherwise = `${waits ? "yield* " : ""}${handler.owner.isStatic ? ownClass : "this"}.${general}(${parameters})`;
    module.write(`${head(name)} if (!(${tests.join(" && ")})) return ${otherwise};`, line);
    writeGuarded(new Emitter(module, withTypes(analysis, handler, likely)));
    module.write(head(general), line);
  } else {
    module.write(head(name), line);
  }
  writeGuarded(out);
}

/** All of a method after its head. An error on its way out is told which line it came from. */
function writeGuarded(out: Emitter): void {
  const { module, body } = out;
  const { line, text } = body.handler.tree.name;
  const opening = module.lines.length;
  const isGuarded = module.reportsLines || mayFail(body);
  module.write("", line);
  if (isGuarded) module.write(`try { ${turnOfCall(out)}`, line);
  if (body.handler.isVariadic) module.write(`var [${body.parameters.map((each) => out.variable(each))}] = args;`, line);
  writeBody(out);
  module.lines[opening] = `var ${["$at = 0", ...out.extras].join(", ")};`;
  if (isGuarded) {
    const places = `${module.support("unwinder")}($file, ${quoted(text)}, ${quoted(out.places.join())})`;
    module.write(`} catch ($error) { throw ${module.constant("unwind", places)}($error, $at); }`, line);
  }
  module.write("}", body.endLine);
}

/** Many handlers only hand over a property, or keep what they are given. */
function mayFail({ steps }: Body): boolean {
  const isPlain = (node: Node): boolean =>
    ["literal", "symbol", "variable", "me", "assign"].includes(node.kind) &&
    !(node.kind === "variable" && node.variable.scope === "global");
  return steps.some((step) => {
    if (step.kind !== "run" && step.kind !== "return") return true;
    const node = step.kind === "run" ? step.node : step.value;
    return node !== undefined && someNode(node, (each) => !isPlain(each));
  });
}

function writeBody(out: Emitter): void {
  const { module, body } = out;
  const { name } = body.handler.tree;
  const locals = body.locals.map((local) => `${out.variable(local)}${local.facts ? "" : ` = ${receiver(out)}`}`);
  if (locals.length > 0) module.write(`var ${locals.join(", ")};`, name.line);
  if (module.reportsLines) {
    const entries = [...body.parameters, ...body.locals].map((each) => {
      const shown = boxed(out, {
        text: out.variable(each),
        type: module.analysis.types.of(each).type,
        constant: undefined,
      });
      return `[${quoted(each.name.text)}, ${shown}]`;
    });
    // The handler's first line is reported too, so that a breakpoint there stops every call.
    module.write(`const $locals = () => [${entries.join(", ")}]; ${out.mark(name)};`, name.line);
  }
  block(out, body);
}
