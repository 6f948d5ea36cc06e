import type { SourcePlace } from "../../movie/movie.ts";
import type { Activation } from "./messages.ts";

const LONGEST_STACK = 12;

const notedPlaces = /* @__PURE__ */ new WeakMap<Error, SourcePlace[]>();

/** Compiled Lingo notes each handler's line as an error leaves it. */
export function notePlace(error: Error, place: SourcePlace): void {
  const places = notedPlaces.get(error) ?? [];
  if (places.length < LONGEST_STACK) notedPlaces.set(error, [...places, place]);
}

export function placesNotedFor(error: Error): SourcePlace[] | undefined {
  return notedPlaces.get(error);
}

/** What stopped a movie, and where. */
export class ScriptError extends Error {
  override readonly name = "ScriptError";
  /** The handlers that were running, innermost first, such as `mouseUp of "Light" (sprite 2)`. */
  readonly handlers: string[] = [];
  /** Lines of the movie's scripts, innermost first, where the loader can tell. */
  places: readonly SourcePlace[] = [];

  constructor(
    cause: unknown,
    readonly frame: number,
    activation?: Activation,
  ) {
    super(explain(cause), { cause });
    for (let at = activation; at && this.handlers.length < LONGEST_STACK; at = at.caller) {
      const script = at.script === undefined ? "" : ` of "${at.script}"`;
      this.handlers.push(`${at.delivery.message}${script}${at.channel ? ` (sprite ${at.channel})` : ""}`);
    }
  }

  /** The message as a person should read it: the place first, then the handlers that led there. */
  get report(): string {
    const [place] = this.places;
    const lines = this.places
      .slice(0, LONGEST_STACK)
      .map(({ file, line, column, handler }) => `  at ${handler ? `${handler} ` : ""}(${file}:${line}:${column})`);
    return [
      place ? `${place.file}:${place.line}:${place.column}: ${this.message}` : this.message,
      ...lines,
      ...this.handlers.map((handler) => `  in ${handler}`),
      `  in frame ${this.frame}`,
    ].join("\n");
  }
}

function explain(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  // V8 ends the whole process if it has to compile a regular expression with no stack left.
  const overflowed = cause.message.includes("call stack") || cause.message.includes("too much recursion");
  return overflowed ? "Handlers call each other too deeply. Is there a recursion with no end?" : cause.message;
}
