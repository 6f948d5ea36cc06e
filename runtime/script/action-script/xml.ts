/** ActionScript's XML documents, for reading. */
import { type XmlNode as Parsed, parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { boxFloat, nested, spend, toBoolean, toText, type Value } from "../../values/index.ts";
import { ActionArray, ActionObject } from "./objects.ts";

const [ELEMENT, TEXT] = [1, 3];
const MALFORMED = -6;

function adopt(parent: ActionObject, parsed: readonly Parsed[], keepsSpace: boolean): void {
  const nodeOf = (each: Parsed): ActionObject | [] => {
    const node = new ActionObject();
    const isElement = each instanceof XmlElement;
    if (!(isElement || (each instanceof XmlText && (keepsSpace || each.text.trim())))) return [];
    const attributes = new ActionObject();
    for (const [name, value] of Object.entries(isElement ? each.attributes : {}))
      attributes.properties.set(name.toLowerCase(), value);
    node.properties
      .set("nodetype", boxFloat(isElement ? ELEMENT : TEXT))
      .set(isElement ? "nodename" : "nodevalue", isElement ? each.name : each.text)
      .set("attributes", attributes)
      .set("parentnode", parent);
    adopt(node, isElement ? each.children : [], keepsSpace);
    return node;
  };
  const children = nested(parsed.length, () => parsed.flatMap(nodeOf));
  for (const [index, { properties }] of children.entries())
    properties.set("previoussibling", children[index - 1]).set("nextsibling", children[index + 1]);
  parent.properties
    .set("childnodes", new ActionArray(children))
    .set("firstchild", children[0])
    .set("lastchild", children.at(-1));
}

export class ActionXml extends ActionObject {
  /** Its `status` is then 0, or below that for a text that is not well formed. */
  parseXML(source: Value): void {
    const text = toText(source).trim();
    const keepsSpace = !toBoolean(this.properties.get("ignorewhite"));
    spend(text.length * 4);
    try {
      adopt(this, text === "" ? [] : parseXml(text).children, keepsSpace);
      this.properties.set("status", boxFloat(0));
    } catch (thrown) {
      if (!(thrown instanceof XmlError)) throw thrown;
      adopt(this, [], keepsSpace);
      this.properties.set("status", boxFloat(MALFORMED));
    }
  }
}
