import type { LingoSymbol } from "../../values/index.ts";
import { type ChunkKind, chunkExtent, List, list, symbol, toInteger, toText } from "../../values/index.ts";
import { change, playerOf, slotOf } from "../member/member-base.ts";
import { StyleTerms, textOf } from "./style-terms.ts";

type Text = StyleTerms & { readonly text: string };

/** A chunk of a member's text, as `member("story").line[2]` is when a script reads or sets its style. */
export class TextRange extends StyleTerms {
  readonly #start: number;
  readonly #end: number;

  /** @internal */
  constructor(source: Text, start: number, end: number) {
    const shift = source instanceof TextRange ? source.#start : 0;
    super(playerOf(source), slotOf(source), [shift + start, shift + end]);
    this.#start = shift + start;
    this.#end = shift + end;
  }

  get #link(): { start: number; end: number; data: string } | undefined {
    return textOf(this).hyperlinks?.find(({ start, end }) => start <= this.#start && this.#start < end);
  }

  /** @notLingo */
  override get ilk(): string {
    return "reference";
  }

  /** @notLingo */
  override toString(): string {
    return this.text;
  }

  /** Its characters. */
  get text(): string {
    return (textOf(this).text ?? "").slice(this.#start, this.#end);
  }

  /** Itself, to keep in a variable. */
  get ref(): TextRange {
    return this;
  }

  /** The positions of its first and last characters in the member. */
  get range(): List<number> {
    return list(this.#start + 1, this.#end);
  }

  /** The data of the link at its start, or "". Setting it makes the range a link; "" takes that away. */
  get hyperlink(): string {
    return this.#link?.data ?? "";
  }
  set hyperlink(data: string) {
    const link = { start: this.#start, end: this.#end, data: toText(data) };
    const others = (textOf(this).hyperlinks ?? []).filter(({ start, end }) => end <= link.start || start >= link.end);
    change(this, { hyperlinks: [...others, ...(link.data ? [link] : [])].sort((a, b) => a.start - b.start) });
  }

  /** The first and last character of the link at its start. */
  get hyperlinkRange(): List<number> {
    return new List(this.#link ? [this.#link.start + 1, this.#link.end] : [0, 0]);
  }

  /** `#normal`: links are not marked as visited. */
  get hyperlinkState(): LingoSymbol {
    return symbol("normal");
  }

  /** Selects it, in the editable sprite that shows its member. */
  hilite(): void {
    const { channels, keyboard } = playerOf(this);
    const sprite = channels.sprites.find(({ member }) => member === slotOf(this));
    if (sprite) keyboard.focusOn(sprite);
    keyboard.select(this.#start, this.#end);
  }
}

/** @notLingo Chunks of a member's text, or of another range, with their styles. */
export function textRange(source: Text, kind: ChunkKind, first: number, last = first): TextRange {
  const { start, end } = chunkExtent(source.text, kind, toInteger(first), toInteger(last));
  return new TextRange(source, start, end);
}
