/** Reads from a movie's scripts, in Lingo or TypeScript, which keys its pad should have. */
import { keyNamed, keyNames } from "../../runtime/player/input/keys.ts";

const ARROWS = ["left", "right", "down", "up"];
const ARROW_CODES = [123, 124, 125, 126];
/** As `charToNum` gives them. */
const [ARROW_CHARACTERS, SPACE_CHARACTER] = [[28, 29, 30, 31], 32] as const;
const BY_CODE = /\bthe[ .]keycode\b|\bkeycode\(|\bkeypressed\(\D/i;
const BY_CHARACTER = /\bkeypressed\(numtochar\(/i;
const NAMES = [...keyNames(), ..."abcdefghijklmnopqrstuvwxyz0123456789,./;'[]-="];
const CONSTANTS = new Set(["space", "return", "enter", "tab", "backspace"]);
/** Beside the arrows. The keyboard button reaches any others. */
const MOST_BUTTONS = 6;
/** In the order that a thumb should find them. */
const USUAL = ["space", "return", "enter", "shift", "control"];

const KEY = String.raw`(?:the[ .]|_key\.|\w+\.)?key(?:code|pressed)?(?:\(\))?`;
const VALUE = String.raw`"[^"]"|"\\r"|[\w.]+`;
const ASSIGNMENT = /^\s*(?:set |const |let |static |readonly )*(?:\w+\.)?(\w+)(?:: \w+)? (?:=|to) (.+?);?\s*$/;

/** Arrows first, and then the others. */
export function testedKeys(scripts: readonly string[]): string[] {
  const all = scripts.map((script) => script.toLowerCase().split(/\r\n?|\n/));
  const assigned = new Map(all.flat().flatMap((line) => pairOf(ASSIGNMENT.exec(line))));
  const counts = new Map<string, number>();
  for (const lines of all) {
    for (const value of testedValues(lines)) {
      const key = keyOf(value, assigned);
      if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  // Many games look a key's code up in a list, which has the arrows' codes together.
  const isListed = (reading: RegExp, codes: readonly number[]): boolean =>
    scripts.some((script) => reading.test(script)) &&
    scripts.some((script) => codes.every((code) => new RegExp(`(?<![\\d.])${code}\\b(?!\\.)`).test(script)));
  const hasArrows = ARROWS.some((key) => counts.has(key));
  const listsArrows = isListed(BY_CODE, ARROW_CODES) || isListed(BY_CHARACTER, ARROW_CHARACTERS);
  const arrows = hasArrows ? ARROWS.filter((key) => counts.has(key)) : listsArrows ? ARROWS : [];
  if (isListed(BY_CHARACTER, [...ARROW_CHARACTERS, SPACE_CHARACTER])) counts.set("space", 1);
  const rank = (key: string): number => (USUAL.includes(key) ? 1000 - USUAL.indexOf(key) : (counts.get(key) ?? 0));
  const others = [...counts.keys()].filter((key) => !ARROWS.includes(key) && !/^(backspace|delete|tab)$/.test(key));
  const steering = arrows.length === 0 && [..."wasd"].every((key) => counts.has(key)) ? [..."wasd"] : [];
  const buttons = others.filter((key) => !steering.includes(key)).sort((a, b) => rank(b) - rank(a));
  return [...arrows, ...steering, ...buttons.slice(0, MOST_BUTTONS)];
}

export function keyWithCode(code: number): string | undefined {
  return NAMES.find((name) => keyNamed(name)?.code === code);
}

function pairOf(match: RegExpExecArray | null): [string, string][] {
  return match ? [[match[1] as string, match[2] as string]] : [];
}

/** What a script compares a key with, as it is written. */
function testedValues(lines: readonly string[]): string[] {
  const isKey = new RegExp(`^${KEY}$`);
  const aliases = lines.flatMap((line) => pairOf(ASSIGNMENT.exec(line))).filter(([, value]) => isKey.test(value));
  const key = `(?<![\\w.])(?:${[KEY, ...new Set(aliases.map(([name]) => name))].join("|")})`;
  const tests = [
    new RegExp(`keypressed\\((${VALUE})\\)`, "g"),
    new RegExp(`${key}\\)? *(?:=+|<>|!==?) *(${VALUE})`, "g"),
    new RegExp(`equals\\(${key}, (${VALUE})\\)`, "g"),
  ];
  const choice = new RegExp(`\\b(?:case|switch)[ (\\w]*?${key}\\)*(?: of| \\{)`);
  return lines.flatMap((line, index) => {
    // Letters that are held together are a cheat.
    if (/^\s*(--|\/\/)|debug|cheat|keypressed\("\w"\) (and|&&) keypressed\("/.test(line)) return [];
    if (choice.test(line)) return labelsAfter(lines, index);
    const used = ASSIGNMENT.exec(line)?.[2] ?? line;
    const modifiers = [...used.matchAll(/\bthe[ .](shift|control)down\b/g)].map(([, name]) => `#${name}`);
    return [...modifiers, ...tests.flatMap((test) => [...used.matchAll(test)].map(([, value = ""]) => value))];
  });
}

function labelsAfter(lines: readonly string[], start: number): string[] {
  const labels: string[] = [];
  const indent = (line = ""): number => line.search(/\S/);
  for (let [at, depth] = [start + 1, 1]; depth > 0 && at < lines.length; at++) {
    const line = lines[at] as string;
    const list = depth === 1 && /^\s*(?:case )?((?:"[^"]*"|[\w.]|, *)+) *:/.exec(line)?.[1];
    if (list) labels.push(...(list.match(new RegExp(VALUE, "g")) ?? []));
    if (/^\s*(case .* of\s*$|switch )/.test(line)) depth++;
    const isBrace = /^\s*\}/.test(line);
    if (/^\s*end case/.test(line) || (isBrace && depth > 1)) depth--;
    else if (isBrace && indent(line) <= indent(lines[start])) break;
  }
  return labels;
}

/** A name is followed through what it was set to, as in `KEY_FIRE = KEY_SPACE` and `KEY_SPACE = 49`. */
function keyOf(written: string, assigned: ReadonlyMap<string, string>, steps = 3): string | undefined {
  if (written[0] === "#") return written.slice(1);
  if (written === '"\\r"') return "return";
  if (/^"."$/.test(written)) return written[1] === " " ? "space" : NAMES.find((name) => name === written[1]);
  if (/^\d+$/.test(written)) return keyWithCode(Number(written));
  const name = written.replace(/^\w+\./, "");
  if (CONSTANTS.has(name)) return name;
  const value = assigned.get(name);
  // A variable that merely starts at 0 is not the A key.
  return value && steps > 0 && !/^[01]$/.test(value) ? keyOf(value, assigned, steps - 1) : undefined;
}
