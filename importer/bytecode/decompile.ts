/** Writes a compiled script as Lingo that means what Director ran. A handler that cannot be read costs only itself. */
import { ImportError, orSalvage } from "../import-error.ts";
import type { CompiledScript } from "./compiled-script.ts";
import { append, ControlFlow } from "./control-flow.ts";
import { StackMachine } from "./stack-machine.ts";
import { Variables } from "./variables.ts";

/** What a handler that could not be read calls instead. There is no such handler, so it stops the movie and names its place. */
export const LOST_CODE = "thisCouldNotBeDecompiled";

/** Of the constants in one script's text. */
const MOST_CHARACTERS = 16_000_000;

export interface Decompiled {
  readonly text: string;
  /** Such as `"mouseUp", which has the unknown instruction 117`. */
  readonly lostHandlers: readonly string[];
}

export function decompile(script: CompiledScript, factories: readonly CompiledScript[] = []): Decompiled {
  const lostHandlers: string[] = [];
  const paragraphs = [script, ...factories].flatMap((each) => paragraphsOf(each, lostHandlers));
  return {
    text: paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n"),
    lostHandlers,
  };
}

function paragraphsOf(script: CompiledScript, lostHandlers: string[]): string[][] {
  const { factory } = script;
  const properties = new Map(script.properties.map((name) => [name.toLowerCase(), name]));
  if (factory) properties.delete("me");
  const shared = { properties, globals: new Set(script.globals.map((name) => name.toLowerCase())) };
  let characters = 0;
  const charge = (count: number): void => {
    characters += count;
    if (characters > MOST_CHARACTERS) throw new ImportError("is too long");
  };
  const handlers = script.handlers.map((handler) => {
    const variables = new Variables(handler, shared);
    const statements = orSalvage(
      () => new ControlFlow(handler.instructions(), new StackMachine(script, variables, charge)).lines(),
      (fault) => {
        lostHandlers.push(`"${handler.name ?? "its statements"}", which ${fault}`);
        return [`-- The compiled handler ${fault}.`, `${LOST_CODE}()`];
      },
    );
    const lines = [...declaration("global", variables.declared.values()), ...statements];
    return { name: handler.name, parameters: variables.parameters, lines };
  });
  const globals = declaration("global", script.globals);
  if (!factory) {
    const framed = handlers.map(({ name, parameters, lines }) =>
      name === undefined ? lines : [...headed(`on ${name}`, parameters, lines), "end"],
    );
    return [[...declaration("property", properties.values()), ...globals], ...framed];
  }
  const methods = handlers.map(({ name, parameters, lines }, index) =>
    headed(`method ${name}`, parameters.slice(1), [
      ...declaration("instance", index === 0 ? properties.values() : []),
      ...lines,
    ]),
  );
  return [globals, [`factory ${factory.name}`], ...methods];
}

function headed(heading: string, parameters: readonly string[], body: readonly string[]): string[] {
  const lines: string[] = [];
  append(lines, `${heading} ${parameters.join(", ")}`.trimEnd(), body);
  return lines;
}

function declaration(keyword: string, names: Iterable<string>): string[] {
  const all = [...names];
  return all.length > 0 ? [`${keyword} ${all.join(", ")}`] : [];
}
