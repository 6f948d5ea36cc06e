/** What a behaviour's form asks for: what its `getPropertyDescriptionList` describes, or else its class's fields. */
import {
  LingoSymbol,
  List,
  Member,
  type Movie,
  type Player,
  PropList,
  sendSprite,
  symbol,
  type Value,
} from "exitframe";
import { CastIndex, hasText, isScript, isVisible } from "../../../editing/cast-index.ts";
import { EditError } from "../../../editing/edit.ts";
import { type Parameters, parametersOf } from "../../../editing/operations/behaviors.ts";
import type { Cell } from "../../../editing/score-index.ts";
import type { AttachedBehavior, MemberData } from "../../../runtime/movie/data.ts";
import { handlersOf, lingoName } from "../../../runtime/player/scripts/handlers.ts";
import { makeRaw } from "../../../runtime/player/scripts/raw.ts";
import { scriptOf } from "../../../runtime/player/scripts/scripts.ts";
import { describe, Float, numericValue, parseLiteral, toText } from "../../../runtime/values/index.ts";
import { inspect } from "./snapshot.ts";
import { showFrame, stillPlayer } from "./still.ts";

/** As movie.json has it. */
export type Setting = Parameters[string] | undefined;

export interface Parameter {
  readonly name: string;
  readonly comment: string;
  /** "lingo" is any literal. */
  readonly format: "integer" | "float" | "string" | "symbol" | "boolean" | "lingo";
  readonly choices?: readonly Setting[];
  readonly min?: number;
  readonly max?: number;
  /** What the score gives it, and what it has otherwise. */
  readonly value: Setting;
  readonly fallback: Setting;
}

export interface Form {
  readonly parameters: readonly Parameter[];
  /** Why the behaviour's own descriptions could not be had. */
  readonly fault?: string;
}

const FORMATS = ["integer", "float", "string", "symbol", "boolean"] as const;
const MOST_TURNS = 2_000_000;

function settingOf(value: Value): Setting {
  if (value === undefined || ["number", "string", "boolean"].includes(typeof value)) return value as Setting;
  if (value instanceof Member) return value.name || value.number;
  return { lingo: value instanceof Float ? value.whole.toFixed(1) : describe(value) };
}

/** As it is typed in a form. */
export function textOfSetting(setting: Setting, format: Parameter["format"]): string {
  if (setting === undefined || setting === null) return "";
  if (typeof setting !== "object")
    return typeof setting === "string" && format === "lingo" ? `"${setting}"` : `${setting}`;
  if (Array.isArray(setting)) return `[${setting.map((each) => textOfSetting(each, "lingo") || "VOID").join(", ")}]`;
  if (typeof setting.lingo === "string") return format === "symbol" ? setting.lingo.replace(/^#/, "") : setting.lingo;
  const entries = Object.entries(setting).map(([name, each]) => `#${name}: ${textOfSetting(each, "lingo") || "VOID"}`);
  return `[${entries.join(", ") || ":"}]`;
}

/** Throws an `EditError` for a text that is not of the format. An empty one leaves the parameter to its default. */
export function settingFrom(typed: string, { format, comment, min, max }: Parameter, player: Player): Setting {
  const text = typed.trim();
  const refuse = (wanted: string): never => {
    throw new EditError(`${comment} takes ${wanted}.`);
  };
  if (format === "string") return typed;
  if (text === "") return undefined;
  if (format === "symbol")
    return /^#?[\p{L}_][\p{L}\d_]*$/u.test(text) ? { lingo: text.replace(/^#?/, "#") } : refuse("one word");
  if (format === "lingo") {
    const value = inspect(player, () =>
      parseLiteral(text, () => refuse('a Lingo value, such as 3, "a", #b or [1, 2]')),
    );
    return typeof value === "number" || typeof value === "string" ? value : { lingo: text };
  }
  const number = Number(text);
  if (format === "integer" ? (number | 0) !== number : !Number.isFinite(number))
    refuse(format === "integer" ? "a whole number" : "a number");
  if (number < (min ?? number) || number > (max ?? number)) refuse(`a number from ${min} to ${max}`);
  return format === "float" && Number.isInteger(number) ? { lingo: number.toFixed(1) } : number;
}

function formatOf(setting: Setting): Parameter["format"] {
  if (typeof setting === "string" || typeof setting === "boolean") return typeof setting as "string" | "boolean";
  return /^#\w+$/.test(textOfSetting(setting, "lingo")) ? "symbol" : "lingo";
}

/** Director offered a menu of the movie's markers, or of its members of a kind. */
function namesFor(format: string, { data }: Movie): Setting[] | undefined {
  if (format === "marker") return Object.keys(data.markers ?? {});
  const tests: Record<string, (member: MemberData) => boolean> = {
    member: () => true,
    graphic: isVisible,
    script: isScript,
    field: hasText,
    text: hasText,
    richtext: hasText,
    digitalvideo: ({ type }) => type === "video",
  };
  const types = ["bitmap", "sound", "shape", "button", "filmloop", "palette", "transition", "flash", "cursor"];
  const test = Object.hasOwn(tests, format) ? tests[format] : undefined;
  if (!test && !types.includes(format)) return undefined;
  const members = CastIndex.of(data).members.map((each) => each.data);
  return members.flatMap((each) => ((test?.(each) ?? each.type.toLowerCase() === format) && each.name) || []);
}

function described(name: string, description: PropList, movie: Movie): Omit<Parameter, "value"> {
  const field = (list: PropList, key: string): Value => list.getaProp(symbol(key));
  const [range, given] = [field(description, "range"), field(description, "format")];
  const [fallback, named] = [
    settingOf(field(description, "default")),
    given instanceof LingoSymbol ? toText(given) : "",
  ];
  const end = (key: string): number | undefined =>
    range instanceof PropList ? numericValue(field(range, key) ?? "")?.valueOf() : undefined;
  return {
    name,
    comment: toText(field(description, "comment") ?? "").replace(/[:\s]+$/, "") || name,
    format: FORMATS.find((each) => each === named.toLowerCase()) ?? formatOf(fallback),
    choices: range instanceof List ? [...range].map(settingOf) : namesFor(named.toLowerCase(), movie),
    min: end("min"),
    max: end("max"),
    fallback,
  };
}

/** The descriptions are asked for in a player of their own, so that they cannot disturb the one that is studied. */
export function formOf(movie: Movie, cell: Cell, attached: AttachedBehavior): Form {
  const player = stillPlayer(movie);
  player.valueState.mostTurns = MOST_TURNS;
  showFrame(player, cell.frame);
  const script = player.scripts.classOf(player.cast.get(scriptOf(attached)));
  let [asked, fault]: [Omit<Parameter, "value">[], string?] = [[]];
  try {
    inspect(player, () => {
      const instance = script && Object.assign(makeRaw(script), { spriteNum: cell.channel });
      if (!instance) return;
      const fields = Object.entries(instance).filter(([name]) => name.toLowerCase() !== "spritenum");
      asked = fields.map(([field, value]) => {
        const [name, fallback] = [lingoName(field), settingOf(value as Value)];
        return { name, comment: name, format: formatOf(fallback), fallback };
      });
      if (!handlersOf(instance).has("getpropertydescriptionlist")) return;
      player.channels.get(cell.channel).behaviors = new List([instance]);
      const descriptions = sendSprite(cell.channel, symbol("getPropertyDescriptionList"));
      if (descriptions instanceof PropList)
        asked = descriptions
          .entries()
          .flatMap(([name, each]) => (each instanceof PropList ? described(toText(name), each, movie) : []));
    });
  } catch (error) {
    fault = (error as Error).message;
  }
  const given = new Map(Object.entries(parametersOf(attached)).map((entry) => [entry[0].toLowerCase(), entry]));
  const parameters = asked.map((parameter): Parameter => {
    const value = given.get(parameter.name.toLowerCase())?.[1];
    given.delete(parameter.name.toLowerCase());
    return { ...parameter, value };
  });
  for (const [name, value] of given.values())
    parameters.push({ name, comment: name, format: formatOf(value), value, fallback: undefined });
  return { parameters, fault };
}
