import { BlockParser, type Claim } from "./block-parser.ts";
import { joinDottedNames } from "./dotted-names.ts";
import { sourceLimits } from "./limits.ts";
import { normalizeSource, type Scanned, scan } from "./scanner.ts";
import {
  anonymousHandler,
  type ClassTree,
  type Expression,
  type HandlerTree,
  type Name,
  nameAt,
  type ScriptTree,
  type Statement,
} from "./tree.ts";

/** Director's own reading comes first. */
const claims: readonly Claim[] = ["else", "nothing", "else and end"];

/** Reads one handler, in the first way that makes sense of its one-line `if`s. */
function parseHandler(parser: BlockParser): HandlerTree {
  const { position, problems, globals } = parser;
  const read = (claim: Claim): HandlerTree => {
    Object.assign(parser, { position, claim, problems: [], globals: [] });
    return readHandler(parser);
  };
  let handler: HandlerTree | undefined;
  for (const claim of claims) {
    handler = read(claim);
    if (parser.problems.length === 0) break;
    handler = undefined;
  }
  handler ??= read("else");
  for (const problem of parser.problems) problems.push(problem);
  Object.assign(parser, { problems, globals, claim: "else" });
  return handler;
}

function readHandler(parser: BlockParser): HandlerTree {
  const keyword = parser.take();
  const name = parser.take();
  const parameters: Name[] = keyword.key === "method" ? [nameAt(name, "me")] : [];
  parser.attempt(() => {
    const parenthesised = parser.accept("(");
    for (const parameter of parser.names()) parameters.push(parameter);
    if (parenthesised) parser.expect(")");
  });
  parser.endLine();
  const body = parser.block();
  // Director ends a handler at the next one, and ignores whatever follows "end".
  if (parser.accept("end")) parser.skipLine();
  return { name, parameters, globals: parser.globals, body };
}

/** Director's compiler passed over stray control characters, which its editor did not show. */
function begin(source: string, directorVersion: number | undefined): Scanned & { parser: BlockParser } {
  const { tokens, comments, blankLines } = scan(normalizeSource(source), directorVersion !== undefined);
  const parser = new BlockParser(joinDottedNames(tokens, directorVersion), directorVersion);
  return { tokens, comments, blankLines, parser };
}

/** Parses a script. It never throws: whatever is wrong is in `problems`, and the tree holds the rest. */
export function parseScript(source: string, directorVersion?: number): ScriptTree {
  const tooLong = source.length > sourceLimits.characters;
  const { parser, comments, blankLines } = begin(tooLong ? "" : source, directorVersion);
  if (tooLong)
    parser.report({ line: 1, column: 1, message: `A script can have ${sourceLimits.characters} characters` });
  const script: ClassTree = { properties: parser.properties, handlers: [] };
  const factories: ClassTree[] = [];
  const loose: Statement[] = [];
  for (parser.skipNewlines(); parser.peek().kind !== "end"; parser.skipNewlines()) {
    if (parser.problems.length >= sourceLimits.errors) break;
    const owner = (parser.at("method") && factories.at(-1)) || script;
    parser.properties = owner.properties;
    if (!parser.atDefinition()) {
      parser.line(loose);
      if (parser.at("end")) parser.line(loose);
    } else if (parser.accept("factory")) {
      factories.push({ factory: parser.take(), properties: [], handlers: [] });
      parser.endLine();
    } else {
      owner.handlers.push(parseHandler(parser));
    }
  }
  const [first] = loose;
  if (first) {
    const body = { statements: loose, endLine: loose.at(-1)?.line ?? first.line };
    script.handlers.push({ name: nameAt(first, anonymousHandler), parameters: [], globals: [], body });
  }
  const problems = parser.problems.sort((a, b) => a.line - b.line).slice(0, sourceLimits.errors);
  return { ...script, globals: parser.globals, factories, comments, blankLines, problems };
}

/** The expression at the start of a text, as `value` reads it: whatever follows is ignored. */
export function parseExpression(source: string, directorVersion?: number): Expression | undefined {
  if (source.length > sourceLimits.characters) return undefined;
  const { parser } = begin(source, directorVersion);
  parser.skipNewlines();
  return parser.attempt(() => parser.expression());
}
