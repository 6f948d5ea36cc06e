/**
 * The named tree. Every name in it is settled, each of Lingo's terms has one spelling, and whatever is shorthand for a
 * function of the runtime is a call of it.
 */
import type { ArithmeticOperator, ComparisonOperator, Name, Place, StatementOf as Written } from "../syntax/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import type { LocalFacts } from "./locals.ts";
import type { HandlerInfo, ScriptInfo } from "./program.ts";

export interface Variable {
  readonly scope: "parameter" | "local" | "temporary" | "property" | "global";
  readonly name: Name;
  /** A property's or a global's name in JavaScript. A back end names the others. */
  readonly js: string;
  /** Of a local. The one that a handler makes by setting `me` has none. */
  readonly facts?: LocalFacts;
  /** `spriteNum`, which every behavior has. */
  readonly isInherited?: boolean;
}

export type Form =
  | { readonly kind: "literal"; readonly value: number | string | boolean | undefined; readonly isFloat?: boolean }
  | { readonly kind: "symbol"; readonly name: Name }
  | { readonly kind: "list"; readonly items: Node[] }
  | { readonly kind: "propList"; readonly keys: Node[]; readonly values: Node[] }
  | { readonly kind: "variable"; readonly variable: Variable }
  /** Unless `isThis`, it may be a descendant of the object whose handler is running. */
  | { readonly kind: "me"; readonly isThis: boolean }
  | { readonly kind: "ownSprite" | "paramCount" }
  | { readonly kind: "the"; readonly term: Term }
  | { readonly kind: "negate" | "not" | "param" | "count"; readonly operand: Node }
  | { readonly kind: "arithmetic"; readonly operator: ArithmeticOperator; readonly left: Node; readonly right: Node }
  | { readonly kind: "comparison"; readonly operator: ComparisonOperator; readonly left: Node; readonly right: Node }
  /** The right side of one that `isPure` changes nothing, though it may fail. */
  | {
      readonly kind: "logical";
      readonly operator: "and" | "or";
      readonly left: Node;
      readonly right: Node;
      readonly isPure: boolean;
    }
  | { readonly kind: "join"; readonly parts: Node[] }
  /** After one that `endsEvent`, only the player runs, which itself finishes whatever the call has begun. */
  | { readonly kind: "builtIn"; readonly term: Term; readonly args: Node[]; readonly endsEvent?: boolean }
  | { readonly kind: "do"; readonly operand: Node; readonly endsEvent: boolean }
  | { readonly kind: "property"; readonly object: Node; readonly name: Name }
  | { readonly kind: "index"; readonly object: Node; readonly index: Node }
  /** No argument after the first `needed` changes anything. `parent` is the script of `script("Ball").new()`. */
  | {
      readonly kind: "method";
      readonly object: Node;
      readonly name: Name;
      readonly args: Node[];
      readonly needed: number;
      readonly parent?: ScriptInfo;
    }
  /** `name(args)`. `callee` takes it for certain if `isOwn`, and otherwise unless the first argument does. */
  | {
      readonly kind: "call";
      readonly name: Name;
      readonly args: Node[];
      readonly needed: number;
      readonly callee?: HandlerInfo;
      readonly isOwn?: boolean;
    }
  /** What Lingo decides by looking at a value: whether it has the handler `name` or, with no name, is a text. */
  | {
      readonly kind: "choice";
      readonly subject: Node;
      readonly name?: Name;
      readonly yes: Node;
      readonly no: Node;
      taken?: "yes" | "no";
    }
  | { readonly kind: "assign"; readonly target: Node; readonly value: Node; readonly isPure: boolean }
  /** Gives a new text to a variable or the like, or to the member that it holds. Only an `isPlace` can be set. */
  | { readonly kind: "setText"; readonly target: Node; readonly value: Node; readonly isPlace: boolean }
  /** A command, in a movie that reads `the result`. */
  | { readonly kind: "keepResult"; readonly operand: Node }
  /** Its value is noted at a `site` as the movie plays or, once that has shown some `types`, checked to have one. */
  | { readonly kind: "probe"; readonly operand: Node; readonly site: string; readonly types?: readonly string[] }
  | { readonly kind: "toldFrame"; readonly operand: Node; readonly js: "frame" | "lastFrame" };

/** What later passes note on each node. They declare its fields, and give `resolveHandler` their first values. */
// biome-ignore lint/suspicious/noEmptyInterface: later passes add to it
export interface Notes {}

export type Node = Form & Place & Notes;

export interface Steps {
  readonly steps: Step[];
  readonly endLine: number;
  /** Running it never comes to its end. */
  readonly leaves: boolean;
}

export interface Branch extends Place {
  readonly condition: Node;
  readonly body: Steps;
}

export interface Clause extends Place {
  readonly labels: Node[];
  readonly body: Steps;
}

export interface Loop {
  body: Steps;
  /** What ends each turn, if a turn may have to let time pass. */
  pauses: false | "waitIfDrawn" | "waitIfPolled";
}

export type Step = Place & {
  /** The locals whose mentions begin here, and lie within its block. */
  declares?: readonly Variable[];
} & (
    | { readonly kind: "run"; readonly node: Node }
    | { readonly kind: "keep"; readonly variable: Variable; readonly value: Node }
    | { readonly kind: "if"; readonly branches: Branch[]; readonly otherwise?: Steps }
    /** `kept` holds a subject that cannot be read again for each label. */
    | {
        readonly kind: "case";
        readonly subject: Node;
        readonly kept?: Variable;
        readonly clauses: Clause[];
        readonly otherwise?: Steps;
      }
    | ({ readonly kind: "while"; readonly condition: Node; readonly written: Written<"while"> } & Loop)
    | ({
        readonly kind: "count";
        readonly start: Node;
        readonly test: NodeOf<"comparison">;
        readonly next: Node;
      } & Loop)
    /** `take` hands `item` to the loop's variable. */
    | ({ readonly kind: "each"; readonly items: Node; readonly item: Variable; readonly take: Node } & Loop)
    | { readonly kind: "exitRepeat" | "nextRepeat" }
    | { readonly kind: "return"; readonly value?: Node }
    | { readonly kind: "block"; readonly body: Steps }
  );

type OfKind<Each, Kind> = Each extends { kind: infer Own } ? (Kind extends Own ? Each : never) : never;
export type NodeOf<Kind extends Node["kind"]> = OfKind<Node, Kind>;
export type StepOf<Kind extends Step["kind"]> = OfKind<Step, Kind>;

/** Something that a script names, which may not be there. */
export interface Finding extends Place {
  readonly kind: "unsupported" | "remembered" | "invalid" | "handler" | "variable" | "member" | "marker" | "Xtra";
  readonly term: string;
}

/** One handler's code. */
export interface Body extends Steps {
  readonly handler: HandlerInfo;
  readonly parameters: readonly Variable[];
  readonly locals: readonly Variable[];
  /** Those that its names alone show. */
  readonly findings: readonly Finding[];
  /** Every node that may run a handler. */
  readonly calls: readonly { readonly node: Node; readonly loop: Loop | undefined }[];
  readonly loops: readonly StepOf<"while" | "count" | "each">[];
}
