/** A script as a class, and each of its handlers as a method. */
import { quoted } from "../quoting.ts";
import { memberName } from "../resolve/names.ts";
import { baseClasses, type ScriptInfo } from "../resolve/program.ts";
import type { Body } from "../resolve/tree.ts";
import { boxed } from "./conversions.ts";
import { Emitter, type Module } from "./emitter.ts";
import { receiver } from "./expressions.ts";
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
  module.write("}");
  module.write(`${module.support("spell")}(${script.js}, [${[...module.symbols].map(quoted).join(", ")}]);`);
}

/** An error on its way out is told which line it came from. */
function writeMethod(module: Module, body: Body): void {
  const { handler } = body;
  const { line, text } = handler.tree.name;
  const out = new Emitter(module, body);
  const parameters = handler.isVariadic ? ["...args"] : body.parameters.map((each) => out.variable(each));
  const modifiers = `${handler.owner.isStatic ? "static " : ""}${module.analysis.waiting.has(handler) ? "*" : ""}`;
  module.write(`${modifiers}${handler.js}(${parameters}) {`, line);
  const opening = module.lines.length;
  module.write("", line);
  module.write(`try { ${turnOfCall(out)}`, line);
  if (handler.isVariadic) module.write(`var [${body.parameters.map((each) => out.variable(each))}] = args;`, line);
  writeBody(out);
  module.lines[opening] = `var ${["$at = 0", ...out.extras].join(", ")};`;
  const places = `${module.support("unwinder")}($file, ${quoted(text)}, ${quoted(out.places.join())})`;
  const unwind = module.hoist("unwind", `${handler.owner.js} ${handler.js}`, () => places);
  module.write(`} catch ($error) { throw ${unwind}($error, $at); }`, line);
  module.write("}", body.endLine);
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
