import { LingoError, toNumber, toText, type Value } from "../../values/index.ts";
import { wallClock } from "../the/calendar.ts";
import { ActionDate, ActionMath } from "./numbers.ts";
import { ActionArray, ActionObject, ActionString } from "./objects.ts";
import { ActionXml } from "./xml.ts";

/** Makes an ActionScript "Object", "Array", "String", "Math", "Date" or "XML". An XML document can be read, and not changed. */
export function newObject(type: string, ...args: Value[]): Value {
  const [first, ...others] = args;
  switch (toText(type).toLowerCase()) {
    case "object":
      return new ActionObject();
    case "array":
      return new ActionArray(args);
    case "string":
      return new ActionString(toText(first));
    case "math":
      return new ActionMath();
    case "date":
      if (others.length > 0) return new ActionDate(Date.UTC(toNumber(first), ...others.map(toNumber)) || 0);
      return new ActionDate(first === undefined ? wallClock().getTime() : toNumber(first));
    case "xml": {
      const xml = new ActionXml();
      xml.parseXML(first);
      return xml;
    }
    default:
      throw new LingoError(`newObject("${toText(type)}") is not supported`);
  }
}
