/** The syntax tree. Verbose and dot syntax parse to the same nodes, so later passes know only one Lingo. */
import type { ChunkKind } from "../../runtime/values/index.ts";

/** Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A name as written, and `key`, its lower case, by which Lingo tells names apart. */
export interface Name extends Place {
  readonly text: string;
  readonly key: string;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "mod";
export type ComparisonOperator = "=" | "<>" | "<" | "<=" | ">" | ">=";
export type BinaryOperator =
  ArithmeticOperator | ComparisonOperator | "&" | "&&" | "and" | "or" | "contains" | "starts";

export type Expression = Place &
  (
    | { kind: "integer" | "float"; value: number }
    | { kind: "string"; value: string }
    | { kind: "invalid"; message: string }
    | { kind: "symbol" | "name" | "the"; name: Name }
    | { kind: "list"; items: Expression[] }
    | { kind: "propList"; keys: Expression[]; values: Expression[] }
    | { kind: "negate" | "not"; operand: Expression }
    | { kind: "binary"; operator: BinaryOperator; left: Expression; right: Expression }
    | { kind: "call"; name: Name; args: Expression[] }
    | { kind: "method"; object: Expression; name: Name; args: Expression[] }
    | { kind: "property"; object: Expression; name: Name }
    | { kind: "index"; object: Expression; index: Expression }
    | { kind: "chunk"; unit: ChunkKind; source: Expression; first: Expression; last?: Expression; dotted?: Name }
    | { kind: "chunkCount"; unit: ChunkKind; source: Expression; dotted?: Name }
  );

/** The statements between a line that opens a block and the line that closes it. */
export interface Block {
  readonly statements: Statement[];
  readonly endLine: number;
}

export interface Branch extends Place {
  readonly condition: Expression;
  readonly body: Block;
}

export interface CaseClause extends Place {
  readonly labels: Expression[];
  readonly body: Block;
}

export type Statement = Place &
  (
    | { kind: "assign"; target: Expression; value: Expression }
    | { kind: "putInto"; where: "into" | "before" | "after"; target: Expression; value: Expression }
    | { kind: "delete"; target: Expression }
    | { kind: "command"; call: Expression }
    | { kind: "if"; branches: Branch[]; otherwise?: Block }
    | { kind: "case"; subject: Expression; clauses: CaseClause[]; otherwise?: Block }
    | { kind: "while"; condition: Expression; body: Block }
    | { kind: "count"; variable: Expression; from: Expression; to: Expression; down: boolean; body: Block }
    | { kind: "each"; variable: Expression; items: Expression; body: Block }
    | { kind: "exitRepeat" | "nextRepeat" }
    | { kind: "return"; value?: Expression }
    | { kind: "tell"; target: Expression; body: Block }
  );

type OfKind<Node, Kind> = Node extends { kind: infer Own } ? (Kind extends Own ? Node : never) : never;
export type ExpressionOf<Kind extends Expression["kind"]> = OfKind<Expression, Kind>;
export type StatementOf<Kind extends Statement["kind"]> = OfKind<Statement, Kind>;

export interface HandlerTree {
  readonly name: Name;
  readonly parameters: Name[];
  /** Declared inside the handler. */
  readonly globals: Name[];
  readonly body: Block;
}

/** What becomes one class: a script, or a Director 4 factory inside one. */
export interface ClassTree {
  readonly factory?: Name;
  readonly properties: Name[];
  readonly handlers: HandlerTree[];
}

export interface Comment {
  readonly line: number;
  readonly text: string;
}

export interface SyntaxProblem extends Place {
  readonly message: string;
}

export interface ScriptTree extends ClassTree {
  readonly globals: Name[];
  readonly factories: ClassTree[];
  readonly comments: Comment[];
  readonly blankLines: ReadonlySet<number>;
  readonly problems: SyntaxProblem[];
}

/** The handler that holds the statements which a Director 4 score script has outside any handler. */
export const anonymousHandler = "anonymousHandler";

export function nameAt(place: Place, text: string): Name {
  return { line: place.line, column: place.column, text, key: text.toLowerCase() };
}

export function callAt(place: Place, name: string, args: Expression[]): Expression {
  return { kind: "call", line: place.line, column: place.column, name: nameAt(place, name), args };
}
