import { noSuchName } from "../not-found.ts";
import type { Input, Place, PointerAction, TimedInput } from "./input.ts";
import { keyNamed, keyNames } from "./keys.ts";

/** Everything that decides a run. As text, it is an input file. */
export interface Recording {
  readonly seed?: number;
  readonly prefs?: Readonly<Record<string, string>>;
  readonly params?: Readonly<Record<string, string>>;
  readonly date?: string;
  readonly inputs: readonly TimedInput[];
}

export const RECORDING_FORMAT = 1;

const POINTER_ACTIONS: readonly string[] = ["click", "down", "up", "move", "rightclick", "rightdown", "rightup"];
const KINDS = [
  ...POINTER_ACTIONS,
  "cancel",
  "key",
  "keydown",
  "keyup",
  "param",
  "pref",
  "command",
  "response",
  "flash",
  "unsaved",
];

/** A mistake in an input file. Lines and columns count from 1. */
export class RecordingError extends Error {
  constructor(
    message: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(message);
  }
}

/** The words of one line. Text in double quotes is one word, with JSON's escapes. */
class Words {
  private readonly words: RegExpExecArray[];
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly line: number,
  ) {
    this.words = [...text.matchAll(/--.*|"(?:[^"\\]|\\.)*"|(?:(?!--)\S)+/g)].filter(([word]) => !word.startsWith("--"));
  }

  peek(): string | undefined {
    return this.words[this.at]?.[0].toLowerCase();
  }

  accept(word: string): boolean {
    const found = this.peek() === word;
    if (found) this.at++;
    return found;
  }

  take(what: string): string {
    const word = this.words[this.at++]?.[0] ?? this.fail(`Expected ${what}.`);
    try {
      return /^".*"$/.test(word) ? JSON.parse(word) : word;
    } catch {
      return this.fail(`${word} has an escape that JSON does not.`);
    }
  }

  number(what: string): number {
    const word = this.take(what);
    return /^-?\d+(\.\d+)?$/.test(word) ? Math.round(Number(word)) : this.fail(`Expected ${what}, not "${word}".`);
  }

  end(): void {
    if (this.peek() !== undefined) this.fail(`Did not expect "${this.take("")}" here.`);
  }

  /** Blames the word last taken. */
  fail(message: string): never {
    throw new RecordingError(message, this.line, (this.words[this.at - 1]?.index ?? this.text.length) + 1);
  }
}

/** Reads an input file. Events are put in order of time. */
export function parseRecording(text: string): Recording {
  const prefs = new Map<string, string>();
  const params = new Map<string, string>();
  const inputs: TimedInput[] = [];
  let seed: number | undefined;
  let date: string | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const words = new Words(line, index + 1);
    if (words.accept("seed")) seed = words.number("a seed");
    else if (words.accept("pref")) prefs.set(words.take("a name"), words.take("a value"));
    else if (words.accept("param")) params.set(words.take("a name"), words.take("a value"));
    else if (words.accept("date")) {
      date = words.take("a date and time");
      if (Number.isNaN(Date.parse(`${date}Z`))) words.fail("Expected a date and time, such as 2001-10-31T09:30:00.");
    } else if (words.accept("format")) {
      if (words.number("a number") !== RECORDING_FORMAT) words.fail("This recording needs a newer exitframe.");
    } else if (words.peek() !== undefined) {
      const t = words.number("a time in milliseconds");
      if (t < 0) words.fail("A time cannot be negative.");
      inputs.push({ t, ...parseInput(words) });
    }
    words.end();
  }
  inputs.sort((a, b) => a.t - b.t);
  return { seed, date, prefs: Object.fromEntries(prefs), params: Object.fromEntries(params), inputs };
}

function parseInput(words: Words): Input {
  const kind = words.take("an event, such as click or key").toLowerCase();
  const pointer = (): { pointer?: number } => (words.accept("pointer") ? { pointer: words.number("a number") } : {});
  if (kind === "key" || kind === "keydown" || kind === "keyup") {
    const key = words.take("a key");
    return keyNamed(key) ? { kind, key } : words.fail(noSuchName("key", key, keyNames()));
  }
  if (kind === "cancel") return { kind, ...pointer() };
  if (kind === "param" || kind === "pref") return { kind, name: words.take("a name"), value: words.take("a value") };
  if (kind === "unsaved") return { kind, attempt: words.number("an attempt's number") };
  if (kind === "command") return { kind, text: words.take("Lingo in double quotes") };
  if (kind === "flash") {
    const sprite = words.number("a sprite number");
    const answer = words.accept("answer") ? { answer: words.number("a question's number") } : {};
    return { kind, sprite, ...answer, text: words.take("a text") };
  }
  if (kind === "response") {
    return {
      kind,
      id: words.number("a request's number"),
      status: words.number("a status"),
      text: words.take("a text"),
    };
  }
  if (!POINTER_ACTIONS.includes(kind)) words.fail(noSuchName("event", kind, KINDS));
  const place: Place = words.accept("sprite")
    ? { sprite: words.number("a sprite number") }
    : { x: words.number('a position, or "sprite" and a number'), y: words.number("a vertical position") };
  return { kind: kind as PointerAction, ...place, ...pointer() };
}

export function formatRecording({ seed, date, prefs = {}, params = {}, inputs }: Recording): string {
  const pairs = (word: string, values: Readonly<Record<string, string>>): string[] =>
    Object.entries(values).map(([name, value]) => `${word} ${JSON.stringify(name)} ${JSON.stringify(value)}`);
  const lines = [
    `format ${RECORDING_FORMAT}`,
    ...(seed === undefined ? [] : [`seed ${seed}`]),
    ...(date === undefined ? [] : [`date ${date}`]),
    ...pairs("pref", prefs),
    ...pairs("param", params),
    ...inputs.map((input) => [input.t, input.kind, ...detailsOf(input)].join(" ")),
  ];
  return `${lines.join("\n")}\n`;
}

function detailsOf(input: Input): (string | number)[] {
  if ("key" in input) return [/^\w+$/.test(input.key) ? input.key : JSON.stringify(input.key)];
  if ("value" in input) return [JSON.stringify(input.name), JSON.stringify(input.value)];
  if (input.kind === "unsaved") return [input.attempt];
  if (input.kind === "command") return [JSON.stringify(input.text)];
  if (input.kind === "flash")
    return [input.sprite, ...(input.answer ? ["answer", input.answer] : []), JSON.stringify(input.text)];
  if (input.kind === "response") return [input.id, input.status, JSON.stringify(input.text)];
  const place = "sprite" in input ? ["sprite", input.sprite] : "x" in input ? [input.x, input.y] : [];
  return input.pointer ? [...place, "pointer", input.pointer] : place;
}
