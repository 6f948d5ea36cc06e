/** Opens a file or pasted text as a draft, with its settings as they were typed. */
import { type Game, gameLimits, linesOf } from "../../movies/rule-games/game.ts";
import { type Literal, readObject, readScript } from "../../movies/rule-games/reading/literal.ts";
import { formOf, gameOf, readGame } from "../../movies/rule-games/reading/read-game.ts";
import { type Draft, draftOf } from "./draft.ts";

/** The fields that Download puts first, whatever follows them. */
const DOWNLOADED =
  /^cgl\.init\(([^`]*?\{)(\n {2}title: "(?:[^"\\]|\\.)*",\n {2}rules: `(?:[^`\\]|\\.)*`,\n {2}console: `(?:[^`\\]|\\.)*`,)(.*)\);\s*$/s;

/** Throws a `GameError` if it is not a game. A download opens even with a slip in it. */
export function draftOfText(source: string): Draft {
  const text = linesOf(source).join("\n");
  const [, opening, fields, rest = ""] = (text.length <= gameLimits.characters && DOWNLOADED.exec(text)) || [];
  if (fields) return { ...draftOf(gameOf(readObject(`{${fields}}`))), settings: `${opening}${rest.trimEnd()}` };
  const { game } = readGame(text);
  if (formOf(text) !== "script") return draftOf(game);
  return { ...draftOf(game), settings: settingsIn(text, readScript(text), game) };
}

/** A script's object, less the fields that have places of their own. Comments round the call are kept too. */
function settingsIn(text: string, { rangeOf }: Literal, game: Game): string {
  const [start, end] = rangeOf([]) as [number, number];
  const comments = (part: string): string[] => part.match(/\/\/.*|\/\*[\s\S]*?\*\//g) ?? [];
  const own = ["title", "rules", "console"].filter((name) => name in game);
  const ranges = own.map((name) => rangeOf([name]) as [number, number]).sort(([a], [b]) => b - a);
  let object = text.slice(start, end);
  for (const [from, to] of ranges) {
    const before = object.slice(0, from - start);
    const key = /(\n[ \t]*)?["']?(title|rules|console)["']?\s*:\s*$/.exec(before);
    if (!key) return draftOf(game).settings;
    object =
      before.slice(0, key.index) + (key[1] ? "\n" : "") + object.slice(to - start).replace(/^\s*,?(\n(?=.*\S))?/, "");
  }
  return [...comments(text.slice(0, start)), object, ...comments(text.slice(end))].join("\n");
}
