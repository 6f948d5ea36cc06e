/** The handlers and properties that a movie's TypeScript has, and the strings in it that name some. */
import type TypeScript from "typescript";
import type { FilePlace } from "../../compiler/index.ts";
import { senders } from "../../compiler/resolve/mentions.ts";
import { lingoName } from "../../runtime/player/scripts/handlers.ts";

export interface ScriptNames {
  /** These two are by name in lower case. */
  readonly handlers: Map<string, FilePlace | undefined>;
  readonly properties: Set<string>;
  /** It asks for the events that its movie's version of Director would not send. */
  hasSpriteEvents?: boolean;
}

export interface NameInString extends FilePlace {
  readonly name: string;
  /** A `word` is any other string, symbol or key, which may be a name, or only spelt like one. */
  readonly role: "handler" | "property" | "described" | "code" | "word";
}

/** The position of the name among the arguments of each function that looks one up. */
const lookUps = new Map<string, readonly [position: number, role: NameInString["role"]]>([
  ...[...senders].flatMap(([key, { message }]) => (key === "tell" ? [] : [[key, [message, "handler"]] as const])),
  ["send", [1, "handler"]],
  ["handles", [1, "handler"]],
  ["callhandler", [0, "handler"]],
  ["getproperty", [1, "property"]],
  ["setproperty", [1, "property"]],
  ["value", [0, "code"]],
  ["dolingo", [0, "code"]],
  ["doandwait", [0, "code"]],
]);

function placeOf(node: TypeScript.Node): FilePlace {
  const file = node.getSourceFile();
  const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
  return { file: file.fileName, line: line + 1, column: character + 1 };
}

/** Those of the classes in a module, with what they inherit from the movie's other classes. */
export function namesOfScript(
  ts: typeof TypeScript,
  checker: TypeScript.TypeChecker,
  file: TypeScript.SourceFile,
): ScriptNames {
  const names: ScriptNames = { handlers: new Map(), properties: new Set() };
  for (const { name } of file.statements.filter(ts.isClassDeclaration)) {
    const symbol = name && checker.getSymbolAtLocation(name);
    const sides = symbol ? [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)] : [];
    for (const member of sides.flatMap((type) => type.getProperties())) {
      const key = lingoName(member.name).toLowerCase();
      const declared = member.valueDeclaration;
      if (!declared) continue;
      if (ts.isMethodDeclaration(declared))
        names.handlers.set(key, declared.getSourceFile() === file ? placeOf(declared.name) : undefined);
      else names.properties.add(key);
      names.hasSpriteEvents ||= member.name === "hasSpriteEvents";
    }
  }
  return names;
}

export function namesInStrings(ts: typeof TypeScript, file: TypeScript.SourceFile): NameInString[] {
  const found: NameInString[] = [];
  const calleeOf = (node: TypeScript.Node): string =>
    ts.isCallExpression(node) && ts.isIdentifier(node.expression) ? node.expression.text.toLowerCase() : "";
  const roleOf = (text: TypeScript.Node): NameInString["role"] => {
    let node = text;
    while (
      /^(symbol|coerced)$/.test(calleeOf(node.parent)) ||
      ts.isTemplateExpression(node.parent) ||
      ts.isTemplateSpan(node.parent)
    )
      node = node.parent;
    const { parent } = node;
    const position = ts.isCallExpression(parent) ? parent.arguments.indexOf(node as TypeScript.Expression) : -1;
    const [wanted, role] = lookUps.get(calleeOf(parent)) ?? [];
    const isPartial = node !== text && (ts.isTemplateExpression(text.parent) || ts.isTemplateSpan(text.parent));
    if (role && position === wanted) return isPartial && role !== "code" ? "word" : role;
    const method = ts.findAncestor(text, ts.isMethodDeclaration);
    return method?.name.getText().toLowerCase() === "getpropertydescriptionlist" ? "described" : "word";
  };
  const visit = (node: TypeScript.Node): void => {
    if (ts.isImportDeclaration(node)) return;
    const isKey = ts.isIdentifier(node) && ts.isPropertyAssignment(node.parent) && node.parent.name === node;
    const isOfData =
      ts.isPropertySignature(node) && ts.isInterfaceDeclaration(node.parent) && node.parent.name.text === "Data";
    if (isOfData) found.push({ name: lingoName(node.name.getText()), role: "word", ...placeOf(node) });
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node) || (isKey && roleOf(node) === "described"))
      found.push({ name: (node as TypeScript.Identifier).text, role: roleOf(node), ...placeOf(node) });
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}
