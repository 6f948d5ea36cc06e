import { valueState } from "./state.ts";

/** A name used as a value: `#left`. There is one for each name, whatever its case, so `===` compares them. */
export class LingoSymbol {
  /** For a symbol that was made while no movie ran, as a TypeScript module's constant is. */
  readonly #ownSpelling: string;

  constructor(
    name: string,
    /** In lower case. */
    readonly key: string,
  ) {
    this.#ownSpelling = name;
  }

  /** As the movie that is running first spelt it. */
  get name(): string {
    return valueState().spellings.get(this) ?? this.#ownSpelling;
  }

  toString(): string {
    return this.name;
  }
}
