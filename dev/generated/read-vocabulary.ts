/** Reads Lingo's vocabulary from the declarations of "exitframe", so that no second list can fall out of step. */
import { fileURLToPath } from "node:url";
import ts from "typescript";
import type { Parameter, Term, Terms, VocabularyTable } from "../../compiler/vocabulary/table.ts";

const entry = fileURLToPath(new URL("../../runtime/index.ts", import.meta.url));

/** These folders and files export machinery, not terms, but for the names in `constructors`. */
const machinery = /\/runtime\/(values|player|movie|render)\/|\/lingo\/(arithmetic|porting)\.ts$/;
const constructors = ["list", "propList", "point", "rect", "rgb", "paletteIndex", "date", "symbol", "vector"];
const valueClasses = ["List", "PropList", "Point", "Rect", "Color", "LingoDate", "Vector", "FileIO", "XmlParser"];
const flags = ["polls", "waits", "sends", "float", "pure", "remembered", "matters"] as const;

class Reader {
  readonly program = ts.createProgram([entry], {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    types: [],
  });
  readonly checker = this.program.getTypeChecker();
  /** The names of the members that have been read, and are kept from Lingo. */
  readonly internal = new Set<string>();

  exports(): [name: string, symbol: ts.Symbol][] {
    const module = this.checker.getSymbolAtLocation(this.program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
    const target = (each: ts.Symbol): ts.Symbol =>
      each.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(each) : each;
    const all = this.checker.getExportsOfModule(module).map((each): [string, ts.Symbol] => [each.name, target(each)]);
    return all.sort(([a], [b]) => a.localeCompare(b, "en"));
  }

  /** A union of class names and primitives. Whatever is more intricate is a `Value`. */
  spell(type: ts.Type): string {
    const parts = (type.isUnion() ? type.types : [type]).map((part) => {
      if (part.flags & ts.TypeFlags.BooleanLike) return "boolean";
      if (part.flags & ts.TypeFlags.NumberLike) return "number";
      if (part.flags & ts.TypeFlags.StringLike) return "string";
      if (part.flags & ts.TypeFlags.Undefined) return "undefined";
      if (part.flags & (ts.TypeFlags.Void | ts.TypeFlags.Never | ts.TypeFlags.Unknown)) return "void";
      return part.symbol?.flags & ts.SymbolFlags.Class && part.symbol.name !== "LingoObject"
        ? part.symbol.name
        : "Value";
    });
    return parts.includes("Value") ? "Value" : [...new Set(parts)].join(" | ");
  }

  term(name: string, symbol: ts.Symbol): Term | undefined {
    const declarations = symbol.declarations ?? [];
    const tags = tagsOf(symbol);
    const said = (tag: string): string | undefined =>
      ts.getTextOfJSDocComment(tags.find(({ tagName }) => tagName.text === tag)?.comment);
    const has = (tag: string): boolean => tags.some(({ tagName }) => tagName.text === tag);
    if (isKeptFromLingo(tags) || !/^[a-z]/i.test(name)) return undefined;
    const doc = ts.displayPartsToString(symbol.getDocumentationComment(this.checker)).replace(/\s+/g, " ");
    const [kind, position] = said("names")?.split(" ") ?? [];
    const names = kind === undefined ? undefined : { kind, position: Number(position) };
    const shared = {
      name,
      lingo: said("term"),
      doc,
      range: said("range"),
      names,
      ...Object.fromEntries(flags.filter(has).map((flag) => [flag, true])),
    };
    const type = this.checker.getTypeOfSymbol(symbol);
    const signature = type.getCallSignatures().at(-1);
    if (signature) {
      const parameters = signature.parameters.map((parameter) => this.parameter(parameter));
      return { ...shared, type: this.spell(signature.getReturnType()), parameters };
    }
    const setter = declarations.find(ts.isSetAccessor)?.parameters[0];
    const accepted = setter ? this.checker.getTypeAtLocation(setter) : has("remembered") ? type : undefined;
    return { ...shared, type: this.spell(type), accepts: accepted && this.spell(accepted) };
  }

  parameter(symbol: ts.Symbol): Parameter {
    const declaration = symbol.valueDeclaration as ts.ParameterDeclaration;
    const rest = declaration.dotDotDotToken !== undefined;
    const type = this.checker.getTypeOfSymbol(symbol);
    return {
      name: symbol.name.replace(/^_/, ""),
      type: this.spell(rest ? (type.getNumberIndexType() ?? type) : type),
      optional: this.checker.isOptionalParameter(declaration) || undefined,
      rest: rest || undefined,
    };
  }

  /** The classes of a kind's folder that add terms to its sprites. */
  spriteKinds(): Record<string, Terms> {
    const inKinds = this.program.getSourceFiles().filter(({ fileName }) => fileName.includes("/runtime/members/"));
    const types = inKinds
      .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
      .map((each) => this.checker.getTypeAtLocation(each));
    return Object.fromEntries(
      types.filter((type) => extendsClass(type, "SpriteBase")).map((type) => [type.symbol.name, this.members(type)]),
    );
  }

  members(type: ts.Type): Terms {
    for (const member of type.getProperties()) {
      if (isKeptFromLingo(tagsOf(member)) && /^[a-z]/i.test(member.name)) this.internal.add(member.name);
    }
    return keyed(type.getProperties().map((member) => this.term(member.name, member)));
  }
}

/** A class's own tags hold for each of its fields. */
function tagsOf({ declarations = [] }: ts.Symbol): ts.JSDocTag[] {
  return declarations.flatMap((declaration) => [
    ...ts.getJSDocTags(declaration),
    ...(ts.isPropertyDeclaration(declaration) ? ts.getJSDocTags(declaration.parent) : []),
  ]);
}

function keyed(terms: (Term | undefined)[]): Terms {
  return Object.fromEntries(terms.flatMap((term) => (term ? [[(term.lingo ?? term.name).toLowerCase(), term]] : [])));
}

/** `@notLingo` is for TypeScript alone. `@internal` is for no script, and is stripped from the package's declarations. */
function isKeptFromLingo(tags: readonly ts.JSDocTag[]): boolean {
  return tags.some(({ tagName }) => tagName.text === "internal" || tagName.text === "notLingo");
}

function extendsClass(type: ts.Type, name: string): boolean {
  return type.symbol?.name === name || (type.getBaseTypes() ?? []).some((base) => extendsClass(base, name));
}

/** `internal` has the names that Lingo must not reach on any object. */
export function readVocabulary(): VocabularyTable & { readonly internal: readonly string[] } {
  const reader = new Reader();
  const all = reader.exports();
  const functions: (Term | undefined)[] = [];
  const classes: Record<string, Terms> = {};
  let the: Terms = {};
  for (const [name, symbol] of all) {
    const file = symbol.declarations?.[0]?.getSourceFile().fileName ?? "";
    if (name === "the") the = reader.members(reader.checker.getTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Function && (constructors.includes(name) || !machinery.test(file))) {
      const term = reader.term(name, symbol);
      functions.push(term && file.includes("/lingo/library/") ? { ...term, core: true } : term);
    }
    if (!(symbol.flags & ts.SymbolFlags.Class)) continue;
    const type = reader.checker.getDeclaredTypeOfSymbol(symbol);
    const isHost = extendsClass(type, "LingoObject") && !extendsClass(type, "Script");
    if (isHost || valueClasses.includes(name)) classes[name] = reader.members(type);
  }
  return {
    exports: all.map(([name]) => name),
    functions: keyed(functions),
    the,
    classes,
    spriteKinds: reader.spriteKinds(),
    internal: [...reader.internal].sort(),
  };
}
