/** The shape of `table.json`, which `npm run vocabulary` writes from the declarations of "exitframe". */

export interface Parameter {
  readonly name: string;
  readonly type: string;
  readonly optional?: boolean;
  readonly rest?: boolean;
}

/** A command, function, property or method. Types are spelt as in TypeScript. */
export interface Term {
  /** In TypeScript, and in Lingo too unless `lingo` differs. */
  readonly name: string;
  readonly lingo?: string;
  readonly doc: string;
  readonly type: string;
  /** Only what is called has these. */
  readonly parameters?: readonly Parameter[];
  /** Only a property that can be set has this. */
  readonly accepts?: string;
  /** Its value changes only as time passes, so a loop that watches it must wait. */
  readonly polls?: boolean;
  readonly waits?: boolean;
  /** It runs other handlers. */
  readonly sends?: boolean;
  /** Its number is a float. Any other is an integer. */
  readonly float?: boolean;
  /** It depends on its arguments alone, and can be written after the first one: `x.abs`. */
  readonly core?: boolean;
}

/** By name in lower case. */
export type Terms = Readonly<Record<string, Term>>;

export interface VocabularyTable {
  /** Every name that "exitframe" exports. */
  readonly exports: readonly string[];
  readonly functions: Terms;
  readonly the: Terms;
  readonly classes: Readonly<Record<string, Terms>>;
}
