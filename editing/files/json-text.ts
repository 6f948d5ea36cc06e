/** Changes a JSON file's text as little as it can. Comments, order, spacing and the spelling of numbers stay. */
import { createScanner, findNodeAtLocation, getNodeValue, type Node, parseTree } from "jsonc-parser";
import type { Change, Path } from "../edit.ts";
import { JsonLayout } from "./json-layout.ts";

/** What is to leave one array or object, and what is to come before each of its children. */
interface Rearrangement {
  readonly removed: Set<number>;
  readonly added: { readonly before: number; readonly key?: string; readonly value: unknown }[];
}

/** `jsonc-parser` has `modify`, but that parses the file again for each change, and lays whole lines out afresh. */
export function withChanges(text: string, changes: readonly Change[]): string {
  const rewrite = new Rewrite(text);
  for (const change of changes) rewrite.take(change);
  return rewrite.result();
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function holds(node: Node | undefined, value: unknown): boolean {
  return node !== undefined && JSON.stringify(getNodeValue(node)) === JSON.stringify(value);
}

const keyOf = (property: Node): string => property.children?.[0]?.value;
const endOf = ({ offset, length }: Node): number => offset + length;

class Rewrite {
  readonly #tree: Node;
  readonly #layout: JsonLayout;
  readonly #splices: { readonly from: number; readonly to: number; readonly text: string }[] = [];
  readonly #rearranged = new Map<Node, Rearrangement>();

  constructor(private readonly text: string) {
    this.#tree = parseTree(text, [], { allowTrailingComma: true }) as Node;
    this.#layout = new JsonLayout(text);
  }

  take({ path, value, inserts }: Change): void {
    const step = path.at(-1);
    if (step === undefined) this.#set(this.#tree, value);
    else if (typeof step === "string") this.#setField(this.#find(path.slice(0, -1)), step, value);
    else if (inserts) this.#of(this.#find(path.slice(0, -1))).added.push({ before: step, value });
    else if (value === undefined) this.#of(this.#find(path.slice(0, -1))).removed.add(step);
    else this.#set(this.#find(path), value);
  }

  result(): string {
    for (const [container, rearrangement] of this.#rearranged) this.#rearrange(container, rearrangement);
    const pieces: string[] = [];
    let at = 0;
    for (const { from, to, text } of this.#splices.sort((a, b) => a.from - b.from || a.to - b.to)) {
      pieces.push(this.text.slice(at, Math.max(at, from)), text);
      at = Math.max(at, to);
    }
    return pieces.join("") + this.text.slice(at);
  }

  /** Of two fields with one name, the last counts. */
  #find(path: Path): Node {
    const child = (node: Node | undefined, step: string | number): Node | undefined =>
      typeof step === "number"
        ? node && findNodeAtLocation(node, [step])
        : node?.children?.findLast((each) => keyOf(each) === step)?.children?.[1];
    const node = path.reduce<Node | undefined>(child, this.#tree);
    if (!node) throw new Error(`The file has no ${path.join(".")}.`);
    return node;
  }

  #of(container: Node): Rearrangement {
    const rearrangement = this.#rearranged.get(container) ?? { removed: new Set(), added: [] };
    this.#rearranged.set(container, rearrangement);
    return rearrangement;
  }

  #splice(from: number, to: number, text = ""): void {
    this.#splices.push({ from, to, text });
  }

  #set(node: Node, value: unknown): void {
    if (node.type === "object" && isRecord(value)) this.#setObject(node, value);
    else if (node.type === "array" && Array.isArray(value)) this.#setArray(node, value);
    else if (!holds(node, value)) {
      const layout = this.#layout;
      const { offset } = node.parent?.type === "property" ? node.parent : node;
      const margin = layout.startOfOwnLine(offset) === undefined ? undefined : layout.marginAt(offset);
      this.#splice(node.offset, endOf(node), layout.print(value, margin));
    }
  }

  #setField(object: Node, key: string, value: unknown): void {
    const fields = object.children ?? [];
    const old = fields.findLast((each) => keyOf(each) === key)?.children?.[1];
    if (value === undefined) {
      for (const [index, each] of fields.entries()) if (keyOf(each) === key) this.#of(object).removed.add(index);
    } else if (old) this.#set(old, value);
    else this.#of(object).added.push({ before: fields.length, key, value });
  }

  #setObject(object: Node, value: Record<string, unknown>): void {
    const wanted = new Map(Object.entries(value).filter(([, each]) => each !== undefined));
    const fields = object.children ?? [];
    const had = new Set(fields.map(keyOf));
    const gone = fields.filter((each) => !wanted.has(keyOf(each)));
    const come = [...wanted.keys()].filter((key) => !had.has(key));
    const [name, old] = gone[0]?.children ?? [];
    // A field that only has another name, as a marker may, keeps its place.
    if (name && gone.length === 1 && come.length === 1 && holds(old, wanted.get(come[0] as string))) {
      this.#splice(name.offset, endOf(name), JSON.stringify(come[0]));
      wanted.delete(come[0] as string);
    } else for (const field of gone) this.#setField(object, keyOf(field), undefined);
    for (const [key, each] of wanted) this.#setField(object, key, each);
  }

  #setArray(array: Node, values: readonly unknown[]): void {
    const items = array.children ?? [];
    const shorter = Math.min(items.length, values.length);
    let tail = 0;
    while (items.length !== values.length && tail < shorter && holds(items.at(-1 - tail), values.at(-1 - tail))) tail++;
    const paired = shorter - tail;
    for (let index = 0; index < paired; index++) this.#set(items[index] as Node, values[index]);
    for (let index = paired; index < items.length - tail; index++) this.#of(array).removed.add(index);
    for (const value of values.slice(paired, values.length - tail))
      this.#of(array).added.push({ before: paired, value });
  }

  /** The comma that follows an offset, and where its line's comments end. */
  #after(offset: number): { comma?: number; lineEnd: number } {
    const scanner = createScanner(this.text);
    scanner.setPosition(offset);
    const found: { comma?: number; lineEnd: number } = { lineEnd: offset };
    for (let isSameLine = true; ; ) {
      scanner.scan();
      const token = this.text.slice(scanner.getTokenOffset(), scanner.getPosition());
      if (!/^[\s,/]/.test(token)) return found;
      if (token === ",") [found.comma, isSameLine] = [scanner.getTokenOffset(), true];
      if (/^[\r\n]/.test(token)) isSameLine = false;
      else if (isSameLine && token.trim()) found.lineEnd = scanner.getPosition();
    }
  }

  #rearrange(container: Node, { removed, added }: Rearrangement): void {
    const children = container.children ?? [];
    const lastKept = children.findLastIndex((_, index) => !removed.has(index));
    const last = children.at(-1);
    const endsInComma = last !== undefined && this.#after(endOf(last)).comma !== undefined;
    const inside = [container.offset + 1, endOf(container) - 1] as const;
    if (lastKept < 0 && !this.#hasComments(container)) {
      const items = added.map(({ key, value }) => (key === undefined ? value : [key, value]));
      const whole = container.type === "array" ? items : Object.fromEntries(items as [string, unknown][]);
      const isList = container.type === "array" && items.some(isRecord) && this.#isOnOwnLine(container);
      const margin = this.#layout.marginAt(container.offset);
      const lines = `${this.#lines(added, margin + this.#layout.indent)}${this.#layout.lineEnd}${margin}`;
      this.#splice(...inside, isList ? lines : this.#layout.print(whole).slice(1, -1));
      return;
    }
    for (const index of removed) this.#remove(children[index] as Node, index > lastKept);
    const groups = new Map<number, Rearrangement["added"]>();
    if (lastKept >= 0 && lastKept < children.length - 1) groups.set(lastKept, []);
    for (const item of added) {
      let previous = item.before - 1;
      while (removed.has(previous)) previous--;
      groups.set(previous, [...(groups.get(previous) ?? []), item]);
    }
    for (const [previous, items] of groups) this.#add(container, previous, items, previous < lastKept || endsInComma);
  }

  /** Whether any lie between its children. */
  #hasComments(container: Node): boolean {
    const children = container.children ?? [];
    const starts = [container.offset, ...children.map(endOf)];
    return starts.some((start, index) =>
      this.text.slice(start, children[index]?.offset ?? endOf(container)).includes("/"),
    );
  }

  #isOnOwnLine(node: Node): boolean {
    const { offset } = node.parent?.type === "property" ? node.parent : node;
    return !node.parent || this.#layout.startOfOwnLine(offset) !== undefined;
  }

  /** A comment beside it stays. */
  #remove(child: Node, isAtTail: boolean): void {
    const { text } = this;
    const { comma } = this.#after(endOf(child));
    let end = comma === endOf(child) ? comma + 1 : endOf(child);
    if (comma !== undefined && comma >= end) this.#splice(comma, comma + 1);
    const itemEnd = end;
    while (text[end] === " " || text[end] === "\t") end++;
    const lineStart = this.#layout.startOfOwnLine(child.offset);
    const endsLine = /[\r\n]/.test(text[end] ?? "");
    if (lineStart !== undefined && endsLine) this.#splice(lineStart - (text.endsWith("\r\n", lineStart) ? 2 : 1), end);
    else if (lineStart === undefined && (isAtTail || endsLine))
      this.#splice(this.#layout.blanksBefore(child.offset), itemEnd);
    else this.#splice(child.offset, end);
  }

  /** Puts items after a child that stays, or at the start, and gives that child the comma that it now needs. */
  #add(container: Node, previous: number, items: Rearrangement["added"], isFollowed: boolean): void {
    const layout = this.#layout;
    const children = container.children ?? [];
    const child = children[previous];
    const end = child ? endOf(child) : container.offset + 1;
    const { comma, lineEnd } = this.#after(end);
    const model = children[previous + 1] ?? child;
    const isInLine = model !== undefined && layout.startOfOwnLine(model.offset) === undefined;
    if (items.length > 0 && !isInLine) {
      const margin = model ? layout.marginAt(model.offset) : layout.marginAt(container.offset) + layout.indent;
      if (child && comma === undefined) this.#splice(end, end, ",");
      this.#splice(lineEnd, lineEnd, this.#lines(items, margin) + (isFollowed ? "," : ""));
      return;
    }
    const texts = items.map((item) => this.#print(item));
    const separator = `,${layout.space}`;
    if (child) this.#splice(end, end, texts.map((text) => separator + text).join(""));
    else
      this.#splice(model?.offset ?? end, model?.offset ?? end, texts.join(separator) + (isFollowed ? separator : ""));
    if (child && comma !== undefined && !isFollowed) this.#splice(comma, comma + 1);
  }

  #lines(items: Rearrangement["added"], margin: string): string {
    return items.map((item) => this.#layout.lineEnd + margin + this.#print(item, margin)).join(",");
  }

  #print({ key, value }: Rearrangement["added"][number], margin?: string): string {
    const name = key === undefined ? "" : `${JSON.stringify(key)}:${this.#layout.space}`;
    return name + this.#layout.print(value, margin);
  }
}
