import {
  type XmlNode as Parsed,
  parseXml,
  XmlElement,
  XmlError,
  XmlProcessingInstruction,
  XmlText,
} from "@rgrove/parse-xml";
import { notePoll, running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import type { LingoSymbol, Value } from "../../values/index.ts";
import {
  LingoObject,
  List,
  nested,
  PRIVATE_STATE,
  PropList,
  spend,
  symbol,
  toBoolean,
  toText,
} from "../../values/index.ts";
import { getNetText, netDone, netError, netTextResult } from "../host/network.ts";
import { Member } from "../member/member.ts";
import { Script } from "../script.ts";

const ROOT = "ROOT OF XML DOCUMENT";
const FAILED = -1;

/** An element, a text or a processing instruction of a parsed document. */
export class XmlNode extends LingoObject {
  readonly #parts: NodeParts;

  /** @internal */
  constructor(parts: NodeParts) {
    super();
    this.#parts = parts;
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#parts];
  }

  /** @notLingo */
  get ilk(): string {
    return "instance";
  }

  /** `#element`, `#text` or `#procInst`. */
  get type(): LingoSymbol {
    return symbol(this.#parts.type);
  }

  /** Its tag, or "" for a text. */
  get name(): string {
    return this.#parts.name;
  }

  /** The characters of a text or an instruction. */
  get text(): string {
    return this.#parts.text;
  }

  /** The nodes inside it. */
  get child(): List<XmlNode> {
    return this.#parts.children;
  }

  /** The names of its attributes. */
  get attributeName(): List<string> {
    return new List(Object.keys(this.#parts.attributes));
  }

  /** The values of its attributes, by position or by name. */
  get attributeValue(): PropList {
    return new PropList(Object.entries(this.#parts.attributes));
  }

  /** It and all that is inside it, as a property list. */
  makeSubList(): PropList {
    return new PropList([entryOf(this)]);
  }
}

interface NodeParts {
  readonly type: "element" | "text" | "procInst";
  readonly name: string;
  readonly text: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: List<XmlNode>;
}

function entryOf(node: XmlNode): [key: string, value: Value] {
  const { type, name, text, child, attributeValue } = node;
  if (type.key === "text") return ["!CHARDATA", text];
  if (type.key === "procinst")
    return [
      "!PROCINST",
      new PropList([
        ["NAME", name],
        ["TEXT", text],
      ]),
    ];
  return [name, new PropList([["!ATTRIBUTES", attributeValue], ...child.items.map(entryOf)])];
}

function nodesOf(parsed: readonly Parsed[], keepsSpace: boolean): List<XmlNode> {
  const node = (parts: Pick<NodeParts, "type"> & Partial<NodeParts>): XmlNode =>
    new XmlNode({ name: "", text: "", attributes: {}, children: new List([]), ...parts });
  const convert = (each: Parsed): XmlNode | [] => {
    if (each instanceof XmlText) return keepsSpace || each.text.trim() ? node({ type: "text", text: each.text }) : [];
    if (each instanceof XmlProcessingInstruction)
      return node({ type: "procInst", name: each.name, text: each.content });
    if (!(each instanceof XmlElement)) return [];
    const { name, attributes, children } = each;
    return node({ type: "element", name, attributes, children: nodesOf(children, keepsSpace) });
  };
  return new List(nested(parsed.length, () => parsed.flatMap(convert)));
}

/** The XML Parser Xtra. It stands for the document's root. */
export class XmlParser extends Script {
  /** The document's top element, after any instructions. */
  child: List<XmlNode> = new List([]);
  #keepsSpace = false;
  #error: string | undefined;
  #request: number | undefined;

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#keepsSpace, this.#error, this.#request];
  }
  set [PRIVATE_STATE](state: [boolean, string?, number?]) {
    [this.#keepsSpace, this.#error, this.#request] = state;
  }

  /** Parses a document. Gives VOID, or -1 if it is not well formed. */
  parseString(source: Value): number | undefined {
    const text = source instanceof Member ? source.text : toText(source);
    spend(text.length * 4);
    [this.child, this.#error, this.#request] = [new List([]), undefined, undefined];
    try {
      this.child = nodesOf(parseXml(text.trimStart()).children, this.#keepsSpace);
      return undefined;
    } catch (thrown) {
      if (!(thrown instanceof XmlError)) throw thrown;
      this.#error = thrown.message.split("\n")[0];
      return FAILED;
    }
  }

  /** Fetches a document as `getNetText` does, and parses it. It then calls any handler, of the object or of the movie. */
  parseURL(url: Value, handler?: Value, target?: Value): void {
    const { beforeDraw, messages } = running();
    const request = getNetText(toText(url));
    const key = `parseURL ${request}`;
    this.#request = request;
    const finish = (): boolean => this.#request !== request || this.doneParsing();
    beforeDraw.set(key, function* (): Work {
      if (!finish()) return;
      beforeDraw.delete(key);
      if (handler === undefined) return;
      const delivery = messages.event(toText(handler));
      yield* target === undefined ? messages.toMovie(delivery) : messages.toLevel(delivery, [target], "object");
    });
  }

  /**
   * Whether the last `parseURL` has ended, well or not.
   * @polls
   */
  doneParsing(): boolean {
    notePoll();
    const request = this.#request;
    if (request === undefined) return true;
    if (!netDone(request)) return false;
    this.parseString(netTextResult(request));
    if (netError(request) !== "OK") this.#error = `Network error ${netError(request)}`;
    return true;
  }

  /** What was wrong with the last document, with its line and column, or VOID. */
  getError(): string | undefined {
    return this.#error;
  }

  /** Whether the next document's texts that are only white space are left out, as they are at first. */
  ignoreWhiteSpace(ignores: Value): void {
    this.#keepsSpace = !toBoolean(ignores);
  }

  /** The document as a property list. */
  makeList(): PropList {
    return new XmlNode({ type: "element", name: ROOT, text: "", attributes: {}, children: this.child }).makeSubList();
  }
}
