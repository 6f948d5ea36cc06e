/** `do`, `value`, `scriptText` and the Message window: Lingo that is compiled while the movie runs. */
import { complete, getProperty, LingoError, Script, setProperty, type Value } from "../runtime/index.ts";
import type { LingoHooks, ScriptClass } from "../runtime/movie/movie.ts";
import { running } from "../runtime/player/running.ts";
import { isWaiting, type Waiting } from "../runtime/player/scheduler.ts";
import { handlersOf } from "../runtime/player/scripts/handlers.ts";
import { fieldsOf } from "../runtime/script/term-tables.ts";
import { constantNamed, isScriptFault, spend } from "../runtime/values/index.ts";
import { type CompiledScript, compileScripts, instantiate } from "./compile.ts";
import type { ProgramOptions, ScriptKind } from "./resolve/program.ts";
import { systemObjects } from "./resolve/spellings.ts";
import { parseExpression, parseScript } from "./syntax/parse.ts";
import { anonymousHandler, type Block, type Name, nameAt, type ScriptTree } from "./syntax/tree.ts";
import { eachExpression } from "./syntax/walk.ts";

type Scope = NonNullable<Parameters<LingoHooks["do"]>[1]>;
type Snippet = new () => Record<string, Value>;

const mostCached = 200;
/** By player, since what is cached decides how much of a loop's budget is spent. */
class Snippets {
  readonly cache = new Map<string, Snippet>();
}
const start = { line: 1, column: 1 };

function lateOptions(): ProgramOptions {
  return { isPartial: true, directorVersion: running().movie.data.directorVersion };
}

/** The statements become a handler whose properties are the caller's variables, and in which all else is global. */
function compileSnippet(body: Block, variables: readonly string[]): Snippet {
  const properties = variables.map((text) => nameAt(start, text));
  const globals: Name[] = [];
  eachExpression(body, (node) => {
    if (node.kind === "name" && !constantNamed(node.name.key) && !systemObjects.has(node.name.key))
      globals.push(node.name);
  });
  const handlers = [{ name: nameAt(start, anonymousHandler), parameters: [], globals: [], body }];
  const tree: ScriptTree = {
    properties,
    globals,
    handlers,
    factories: [],
    comments: [],
    blankLines: new Set(),
    problems: [],
  };
  const source = { file: "", text: "", name: "Snippet", kind: "movieScript", tree } as const;
  const [compiled] = compileScripts([source], { ...lateOptions(), isSnippet: true });
  return instantiate(compiled as CompiledScript) as unknown as Snippet;
}

function cached(key: string, compile: () => Snippet): Snippet {
  const { cache } = running().part(Snippets);
  const snippet = cache.get(key) ?? compile();
  // Compiling costs as much as many turns of a loop.
  spend(cache.has(key) ? 10 : 1000);
  if (cache.size >= mostCached) cache.clear();
  cache.set(key, snippet);
  return snippet;
}

function run(snippet: Snippet, instance: object = new snippet()): unknown {
  const key = anonymousHandler.toLowerCase();
  return (handlersOf(instance).get(key) ?? handlersOf(snippet).get(key))?.call(instance);
}

function doStatements(statements: string, { locals, me }: Scope = { locals: {}, me: undefined }): unknown {
  const isLocal = new Set(Object.keys(locals).map((name) => name.toLowerCase()));
  const shared = me instanceof Script ? [...fieldsOf(me).keys()].filter((key) => !isLocal.has(key)) : [];
  const variables = [...Object.keys(locals), ...shared, ...(me && !isLocal.has("me") ? ["me"] : [])];
  const snippet = cached(`${variables.join()} do ${statements}`, () => {
    const { handlers, problems } = parseScript(statements, lateOptions().directorVersion);
    const [problem] = problems;
    if (problem) throw new LingoError(`${problem.message}, in "${statements.slice(0, 80)}"`);
    if (handlers.some(({ name }) => name.text !== anonymousHandler))
      throw new LingoError("A handler cannot be defined here");
    return compileSnippet(handlers[0]?.body ?? { statements: [], endLine: 1 }, variables);
  });
  const instance = new snippet();
  const alias = (name: string, get: () => Value, set: (value: Value) => void): void => {
    Object.defineProperty(instance, fieldsOf(instance).get(name.toLowerCase()) ?? name, { get, set });
  };
  for (const name of Object.keys(locals))
    alias(
      name,
      () => locals[name],
      (value) => Object.defineProperty(locals, name, { value }),
    );
  for (const key of shared)
    alias(
      key,
      () => getProperty(me, key),
      (value) => setProperty(me, key, value),
    );
  if (me && !isLocal.has("me"))
    alias(
      "me",
      () => me,
      () => undefined,
    );
  return run(snippet, instance);
}

/** What is no expression, or fails, is VOID. */
function valueOfText(text: string, locals: Scope["locals"] = {}): Value {
  const variables = Object.keys(locals);
  const value = parseExpression(text, lateOptions().directorVersion);
  if (!value) return undefined;
  const snippet = cached(`${variables.join()} value ${text}`, () =>
    compileSnippet({ statements: [{ kind: "return", ...start, value }], endLine: 1 }, variables),
  );
  const instance = new snippet();
  for (const name of variables) instance[fieldsOf(instance).get(name.toLowerCase()) as string] = locals[name];
  try {
    const result = run(snippet, instance);
    return isWaiting(result) ? complete(result as Waiting<Value>) : (result as Value);
  } catch (thrown) {
    if (isScriptFault(thrown)) return undefined;
    throw thrown;
  }
}

function compileScript(text: string, kind: ScriptKind, name: string): ScriptClass {
  spend(1000 + text.length);
  const [compiled] = compileScripts([{ file: "", text, name, kind }], lateOptions()) as [CompiledScript];
  const [error] = compiled.errors;
  if (error) throw new LingoError(`${error.message}, in line ${error.line} of the script "${name}"`);
  return instantiate(compiled);
}

/** Hand this to a movie as `lingo`, and its scripts can use `do`, `value` and `scriptText`. */
export const lingoHooks: LingoHooks = { do: doStatements, value: valueOfText, compile: compileScript };
