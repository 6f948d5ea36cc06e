/** What the text that a movie runs as Lingo, with `do`, `value` or `scriptText`, could say. */
import { constantNamed } from "../../runtime/values/index.ts";
import type { Expression, HandlerTree } from "../syntax/tree.ts";
import { eachExpression, eachStatement, targetOf } from "../syntax/walk.ts";
import { eventKeys } from "../vocabulary/index.ts";
import type { Mentions } from "./mentions.ts";
import { wordsIn } from "./shown-locals.ts";

/** What comes to the scripts from elsewhere. */
export interface Surroundings {
  /** The values that the score gives to behaviors' properties. */
  readonly parameters: readonly unknown[];
  /** The words of the movie's TypeScript. */
  readonly foreignWords: ReadonlySet<string>;
  /** Nothing but the movie itself calls its handlers, so one that it never names never runs. */
  readonly isClosed: boolean;
}

/** A text is the movie's own if it begins with one of its strings, or with a behavior's parameter. */
type Origin = "own" | "ownOrEmpty" | "unknown";

/** A shorter word is not taken for the start of a name. */
const shortestPrefix = 3;

export class RunText {
  /** The movie gives a member a new script as it plays. */
  readonly writesScripts: boolean;
  /** Some of it comes from outside the movie, and could do anything. */
  readonly #isUnknown: boolean;
  #allWords: ReadonlySet<string> | undefined;
  #foundWords: ReadonlySet<string> | undefined;
  #assigned: Map<string, (Expression | undefined)[]> | undefined;

  constructor(
    private readonly mentions: Mentions,
    private readonly surroundings: Surroundings,
  ) {
    const { scriptWriters, doneTexts } = mentions;
    const strangers = doneTexts
      .filter(({ text }) => this.#originOf(text, new Set()) === "unknown")
      .map(({ handler }) => handler);
    const suspects = [...scriptWriters, ...strangers];
    const named = surroundings.isClosed && suspects.length > 0 ? this.#namedHandlers() : undefined;
    this.#isUnknown = suspects.some(({ name }) => named?.has(name.key) ?? true);
    this.writesScripts = this.#isUnknown && scriptWriters.length > 0;
  }

  /** Whether it may hold a name. */
  mayName(key: string): boolean {
    return this.mayAssign(key) || (this.mentions.evaluatesText && this.#words.has(key));
  }

  /** Whether a statement in it may hold a name, whole or as in `do "gScore" & n`. `value` runs no statements. */
  mayAssign(key: string): boolean {
    if (this.#isUnknown || (this.mentions.handsOverStatements && this.#words.has(key))) return true;
    if (this.mentions.doneTexts.length === 0) return false;
    const words = this.#doneWords;
    for (let length = key.length; length >= Math.min(shortestPrefix, key.length); length--)
      if (words.has(key.slice(0, length))) return true;
    return false;
  }

  get #words(): ReadonlySet<string> {
    this.#allWords ??= this.#withParameters(this.mentions.words);
    return this.#allWords;
  }

  /** The words that come to a `do`. If any piece of its text cannot be followed, any of the movie's may. */
  get #doneWords(): ReadonlySet<string> {
    if (this.#foundWords) return this.#foundWords;
    const pieces = new Set(this.mentions.doneTexts.map(({ text }) => text));
    for (const piece of pieces)
      for (const part of piece?.kind === "binary" ? [piece.left, piece.right] : (this.#valuesOf(piece) ?? []))
        pieces.add(part);
    const isFollowed = (piece?: Expression): boolean =>
      /^(string|integer|binary)$/.test(piece?.kind ?? "") || this.#valuesOf(piece) !== undefined;
    const words = [...pieces].flatMap((piece) => (piece?.kind === "string" ? wordsIn(piece.value) : []));
    this.#foundWords = [...pieces].every(isFollowed) ? this.#withParameters(words) : this.#words;
    return this.#foundWords;
  }

  #withParameters(words: Iterable<string>): ReadonlySet<string> {
    return new Set([...words, ...wordsIn(textsIn(this.surroundings.parameters).join(" "))]);
  }

  /** Where a text's first word comes from. `passed` has the values that led here. */
  #originOf(text: Expression | undefined, passed: Set<Expression | undefined>): Origin {
    if (text?.kind === "string") return text.value.trim() === "" ? "ownOrEmpty" : "own";
    if (text?.kind === "binary") {
      const start = this.#originOf(text.left, passed);
      return start === "ownOrEmpty" ? this.#originOf(text.right, passed) : start;
    }
    const values = this.#valuesOf(text)?.filter((value) => !passed.has(value));
    for (const value of values ?? []) passed.add(value);
    return values?.every((value) => this.#originOf(value, passed) !== "unknown") ? "ownOrEmpty" : "unknown";
  }

  /** All that scripts put in a variable, unless it is no variable or can be set in some other way. */
  #valuesOf(node: Expression | undefined): readonly (Expression | undefined)[] | undefined {
    const isOfMe = node?.kind === "property" && node.object.kind === "name" && node.object.name.key === "me";
    if (node?.kind !== "name" && !isOfMe) return undefined;
    const { key } = node.name;
    if (constantNamed(key)) return [];
    const isSetByName = this.mentions.asData.has(key) || this.surroundings.foreignWords.has(key);
    return isSetByName ? undefined : (this.#assignments.get(key) ?? []);
  }

  /** What is put in each name, in any script. That of a parameter, a handler or a loop is undefined. */
  get #assignments(): ReadonlyMap<string, readonly (Expression | undefined)[]> {
    if (this.#assigned) return this.#assigned;
    const assigned = new Map<string, (Expression | undefined)[]>();
    const note = (key: string, value?: Expression): void => {
      if (!assigned.get(key)?.push(value)) assigned.set(key, [value]);
    };
    for (const { name, parameters, body } of this.mentions.traits.keys()) {
      for (const { key } of [name, ...parameters]) note(key);
      eachStatement(body, (statement) => {
        const target = targetOf(statement);
        if (target && "name" in target) note(target.name.key, "value" in statement ? statement.value : undefined);
      });
    }
    this.#assigned = assigned;
    return assigned;
  }

  /** The names that can be reached from an event, from a string or from TypeScript. */
  #namedHandlers(): ReadonlySet<string> {
    const handlers = new Map<string, HandlerTree[]>();
    for (const tree of this.mentions.traits.keys())
      if (!handlers.get(tree.name.key)?.push(tree)) handlers.set(tree.name.key, [tree]);
    const named = new Set([...eventKeys, "new", "birth", "mnew", ...this.#words, ...this.surroundings.foreignWords]);
    for (const key of named) {
      for (const { body } of handlers.get(key) ?? [])
        eachExpression(body, (node) => void ("name" in node && named.add(node.name.key)));
    }
    return named;
  }
}

function textsIn(json: unknown): string[] {
  if (typeof json === "string") return [json];
  return typeof json === "object" && json !== null ? Object.values(json).flatMap(textsIn) : [];
}
