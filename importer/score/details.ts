import type { Bytes } from "../bytes.ts";
import { type MemberId, memberAt } from "./cells.ts";

type Parameters = Record<string, string | number | { lingo: string }>;

/** From Director 6 a score is a list: its frames, then three entries for each span, and behaviors' parameters. */
export class ScoreDetails {
  readonly #offsets: Bytes;
  readonly #entries: Bytes;

  constructor(
    chunk: Bytes,
    private readonly decode: (bytes: Uint8Array) => string,
  ) {
    const list = chunk.slice(chunk.u32(8));
    this.#offsets = list.slice(12, list.u32(4) * 4);
    this.#entries = list.slice(12 + this.#offsets.length);
  }

  get frames(): Bytes {
    return this.#entry(0);
  }

  behaviors(span: number): { script: MemberId; parameters: Parameters | undefined }[] {
    const list = this.#entry(span + 1);
    return Array.from({ length: Math.min(list.length >> 3, 256) }, (_, index) => {
      const parameters = list.u32(index * 8 + 4);
      return {
        script: memberAt(list, index * 8),
        parameters: parameters ? splitParameters(this.#text(parameters)) : undefined,
      };
    });
  }

  name(span: number): string | undefined {
    return this.#text(span + 2) || undefined;
  }

  #text(index: number): string {
    const { data } = this.#entry(index);
    return this.decode(data.includes(0) ? data.subarray(0, data.indexOf(0)) : data);
  }

  #entry(index: number): Bytes {
    const start = this.#offsets.u32(index * 4);
    return this.#entries.slice(start, this.#offsets.u32(index * 4 + 4) - start);
  }
}

/** Turns `[#speed: 3, #side: #left]` into JSON. Values that JSON cannot tell apart stay Lingo text. */
function splitParameters(list: string): Parameters {
  const pairs = [""];
  let depth = 0;
  for (const [token] of list.slice(1, list.lastIndexOf("]")).matchAll(/"[^"]*"|[^"[\](),]+|./gs)) {
    if (token === "[" || token === "(") depth++;
    if (token === "]" || token === ")") depth--;
    if (token === "," && depth === 0) pairs.push("");
    else pairs[pairs.length - 1] += token;
  }
  return Object.fromEntries(
    pairs.flatMap((pair) => {
      const [, name, value] = /^#([^\s:]+): ?(.+)$/s.exec(pair.trim()) ?? [];
      return name && value ? [[name, asJson(value)]] : [];
    }),
  );
}

function asJson(lingo: string): Parameters[string] {
  if (/^-?\d{1,10}$/.test(lingo)) return Number(lingo);
  return /^"[^"]*"$/.test(lingo) ? lingo.slice(1, -1) : { lingo };
}
