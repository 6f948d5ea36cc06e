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
  /** How large its integers can be: any at all, a time, or a length. By default, a coordinate. */
  readonly range?: string;
  /** A call of it changes nothing. */
  readonly pure?: boolean;
  /** The argument, by position, that names a member or a marker. -1 is the last. */
  readonly names?: { readonly kind: string; readonly position: number };
  /** A script reads back what it set, and nothing else changes. */
  readonly remembered?: boolean;
  /** It is only remembered, and yet in Director it could change how a game plays or looks. */
  readonly matters?: boolean;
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
  /** What only the sprites of some members have. They are looked up as the movie plays. */
  readonly spriteKinds: Readonly<Record<string, Terms>>;
}
