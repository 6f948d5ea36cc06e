import { handlersIn } from "../../runtime/player/scripts/handlers.ts";
import { BuddyApi } from "../../runtime/script/xtras/buddy-api.ts";
import { FileXtra } from "../../runtime/script/xtras/file-xtra.ts";
import { Resolution } from "../../runtime/script/xtras/resolution.ts";
import { directorTerms } from "./director-terms.ts";
import data from "./table.json" with { type: "json" };
import type { Parameter, Term, Terms, VocabularyTable } from "./table.ts";

export type { Parameter, Term } from "./table.ts";

const table: VocabularyTable = data;

/** Maps, so that no name from a script can find something on `Object.prototype`. */
function mapOf(terms: Terms): ReadonlyMap<string, Term> {
  return new Map(Object.entries(terms));
}

export const functions = mapOf(table.functions);
export const theProperties = mapOf(table.the);
export const classes = new Map(Object.entries(table.classes).map(([name, terms]) => [name, mapOf(terms)]));
export const spriteKindTerms = new Map(Object.values(table.spriteKinds).flatMap((terms) => Object.entries(terms)));
export const runtimeExports: ReadonlySet<string> = new Set(table.exports);

const members = new Map<string, Term[]>();
for (const [key, term] of [...classes.values(), spriteKindTerms].flatMap((terms) => [...terms])) {
  members.set(key, [...(members.get(key) ?? []), term]);
}

/** The properties and methods of this name, whichever classes have them. */
export function membersNamed(key: string): readonly Term[] {
  return members.get(key) ?? [];
}

/** Director 4's names for properties that were later renamed. */
export const renamedProperties: ReadonlyMap<string, string> = new Map([
  ["textfont", "font"],
  ["textsize", "fontSize"],
  ["textheight", "lineHeight"],
  ["textstyle", "fontStyle"],
  ["textalign", "alignment"],
  ["casttype", "type"],
  ["visibility", "visible"],
  ["editabletext", "editable"],
  ["moveable", "moveableSprite"],
]);

/** The messages that the player sends, in Director's spelling. */
export const events: readonly string[] =
  `startUp prepareMovie startMovie stopMovie stepMovie beginSprite endSprite stepFrame
  prepareFrame enterFrame exitFrame idle mouseDown mouseUp mouseUpOutside mouseEnter mouseLeave mouseWithin
  rightMouseDown rightMouseUp keyDown keyUp timeOut getPropertyDescriptionList anonymousHandler hyperlinkClicked
  cuePassed streamStatus openWindow closeWindow mAtFrame mNew`.split(/\s+/);

export const eventKeys: ReadonlySet<string> = new Set(events.map((event) => event.toLowerCase()));

const xtraHandlers = new Set(
  [BuddyApi, FileXtra.prototype, Resolution.prototype].flatMap((xtra) => [...handlersIn(xtra).keys()]),
);

/** Whether one of the built-in stand-ins for other makers' Xtras answers to this name. */
export function isXtraHandler(key: string): boolean {
  return xtraHandlers.has(key);
}

const known = new Set(directorTerms.split(/\s+/));

/** Whether Director has a term of this name, which tells what is unsupported from what is misspelt. */
export function isDirectorTerm(key: string): boolean {
  return known.has(key);
}

/** The parameters that a call fills. Lingo lets it have too many arguments, or too few. */
export function parametersFor({ parameters = [] }: Term, count: number): Parameter[] {
  const last = parameters.at(-1);
  const filled = parameters.filter(({ optional, rest }, index) => index < count || !(optional || rest));
  while (last?.rest && filled.length < count) filled.push(last);
  return filled;
}
