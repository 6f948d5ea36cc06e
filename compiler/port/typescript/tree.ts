/** As much of TypeScript as a port is written in. */

/** A name from "exitframe", or from one of the port's own files. */
export interface Import {
  readonly name: string;
  readonly from: string;
  readonly isType?: boolean;
}

export interface TypeText {
  readonly text: string;
  readonly imports: readonly Import[];
}

/** A local gets its name last, when it is known which imports it must not hide. */
export interface Binding {
  name: string;
}

/** What TypeScript may take a value for, having seen it assigned or compared. */
export interface Narrowing {
  /** One bit for each of number, string, symbol and the rest. No bit is set for what cannot be told. */
  readonly sorts: number;
  readonly isUnion: boolean;
}

export type Expr = (
  | { readonly kind: "word"; readonly text: string; readonly isLiteral?: boolean }
  | { readonly kind: "import"; readonly source: Import }
  | { readonly kind: "local"; readonly binding: Binding }
  | {
      readonly kind: "member";
      readonly object: Expr;
      readonly name: string;
      readonly isOptional?: boolean;
    }
  | { readonly kind: "index"; readonly object: Expr; readonly index: Expr }
  | {
      readonly kind: "call";
      readonly callee: Expr;
      readonly args: readonly Expr[];
      readonly of?: TypeText;
      readonly isNew?: boolean;
    }
  | { readonly kind: "prefix" | "postfix"; readonly operator: string; readonly operand: Expr }
  | { readonly kind: "binary"; readonly operator: string; readonly left: Expr; readonly right: Expr }
  | { readonly kind: "conditional"; readonly test: Expr; readonly yes: Expr; readonly no: Expr }
  | { readonly kind: "template"; readonly parts: readonly (string | Expr)[] }
  | { readonly kind: "array"; readonly items: readonly Expr[] }
  | { readonly kind: "object"; readonly entries: readonly (readonly [key: string, value: Expr])[] }
) & {
  narrowing?: Narrowing;
  /** It is tested for holding an object. Where it does not, TypeScript may take it to have no value at all. */
  testsObject?: boolean;
};

export interface Declaration {
  readonly keyword: string;
  readonly target: Expr;
  readonly type?: TypeText;
  readonly value?: Expr;
}

/** `from` is the line of Lingo that it comes from, and `comment` ends its first line. */
export interface Origin {
  readonly from?: number;
  readonly comment?: string;
}

export interface Block {
  readonly body: Stmt[];
  /** That of its closing brace. */
  readonly end?: Origin;
}

export interface Parameter {
  readonly target: Expr;
  readonly type: TypeText;
  readonly isOptional?: boolean;
  readonly otherwise?: Expr;
}

export type Stmt = Origin &
  (
    | { readonly kind: "blank" }
    | { readonly kind: "comment"; readonly text: string }
    | { readonly kind: "expression"; readonly value: Expr }
    | ({ readonly kind: "declare" } & Declaration)
    | { readonly kind: "jump"; readonly keyword: "return" | "break" | "continue"; readonly value?: Expr }
    /** `if (test) return;` */
    | { readonly kind: "guard"; readonly test: Expr }
    /** The last branch may have no test. */
    | { readonly kind: "if"; readonly branches: (Origin & Block & { readonly test?: Expr })[]; readonly end: Origin }
    /** A clause with no labels is the default. */
    | {
        readonly kind: "switch";
        subject: Expr;
        readonly clauses: (Origin & Block & { readonly labels: Expr[] })[];
        readonly end: Origin;
      }
    | ({ readonly kind: "while"; readonly test: Expr } & Block)
    | ({ readonly kind: "for"; readonly start: Declaration | Expr; readonly test: Expr; readonly next: Expr } & Block)
    | ({ readonly kind: "forOf"; readonly target: Expr; readonly items: Expr } & Block)
    /** A class, an interface, or with no head a bare block. */
    | ({ readonly kind: "block"; readonly head?: TypeText } & Block)
    | ({
        readonly kind: "method";
        readonly name: string;
        readonly parameters: readonly Parameter[];
        /** A constructor has none. */
        readonly result?: TypeText;
      } & Block)
    | { readonly kind: "alias"; readonly name: string; readonly alternatives: readonly TypeText[] }
    /** `export const name = maker(() => ({`, with an entry on each line. */
    | {
        readonly kind: "table";
        readonly name: string;
        readonly maker: Expr;
        readonly entries: readonly { key: string; value: Expr; type?: TypeText }[];
      }
  );

export const blank: Stmt = { kind: "blank" };

export function word(text: string): Expr {
  return { kind: "word", text };
}

export function member(object: Expr, name: string): Expr {
  return { kind: "member", object, name };
}

export function call(callee: Expr, args: readonly Expr[], of?: TypeText): Expr {
  return { kind: "call", callee, args, of };
}

export function binary(left: Expr, operator: string, right: Expr): Expr {
  return { kind: "binary", operator, left, right };
}

export function prefix(operator: string, operand: Expr): Expr {
  return { kind: "prefix", operator, operand };
}

/** One of the exports of "exitframe". */
export function runtimeValue(name: string): Expr {
  return { kind: "import", source: { name, from: "exitframe" } };
}

export function plainType(text: string): TypeText {
  return { text, imports: [] };
}

export function runtimeType(name: string): TypeText {
  return { text: name, imports: [{ name, from: "exitframe", isType: true }] };
}

export function genericType({ text, imports }: TypeText, argument: TypeText): TypeText {
  return { text: `${text}<${argument.text}>`, imports: [...imports, ...argument.imports] };
}

export function exprsIn(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case "member":
      return [expr.object];
    case "index":
      return [expr.object, expr.index];
    case "call":
      return [expr.callee, ...expr.args];
    case "prefix":
    case "postfix":
      return [expr.operand];
    case "binary":
      return [expr.left, expr.right];
    case "conditional":
      return [expr.test, expr.yes, expr.no];
    case "template":
      return expr.parts.filter((part) => typeof part !== "string");
    case "array":
      return expr.items;
    case "object":
      return expr.entries.map(([, value]) => value);
    default:
      return [];
  }
}

function labelOf(expr: Expr): unknown {
  if (expr.kind === "word") return expr.text;
  if (expr.kind === "import") return expr.source.name;
  if (expr.kind === "local") return expr.binding;
  if (expr.kind === "member") return expr.name;
  return "operator" in expr ? expr.operator : expr.kind === "call" || expr;
}

/** Whether two expressions are written alike. */
export function isSame(a: Expr, b: Expr): boolean {
  const [these, those] = [exprsIn(a), exprsIn(b)];
  const areAlike = a.kind === b.kind && labelOf(a) === labelOf(b) && these.length === those.length;
  return areAlike && these.every((each, index) => isSame(each, those[index] as Expr));
}
