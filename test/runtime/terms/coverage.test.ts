/** Writes docs/coverage.md with `npm run coverage`, and otherwise checks that it is current. */
import { compileScripts, instantiate } from "exitframe/compiler";
import { expect, it } from "vitest";
import { scan } from "../../../compiler/syntax/scanner.ts";
import {
  classes,
  events,
  functions,
  membersNamed,
  spriteKindTerms,
  theProperties,
} from "../../../compiler/vocabulary/index.ts";
import { families, leftOut } from "../../../dev/reference/families.ts";
import { termsByType } from "../../../dev/reference/terms-by-type.ts";
import { sourcesOf } from "../../support/lingo.ts";
import { examplesIn, playExample } from "./example-movie.ts";

/** The words of the lines that ran, of their handlers' headings, and of lines that only declare or close. */
function wordsThatRan(text) {
  const sources = sourcesOf(text);
  const ran = new Set();
  const compiled = compileScripts(sources, { reportsLines: true });
  const note = (file, line) => ran.add(`${file}:${line}`);
  const scripts = new Map(compiled.map((script) => [script.file, instantiate(script, note)]));
  playExample(text, "run", (movie) => ({ ...movie, scripts }));
  return sources.flatMap(({ file, text: source }) => {
    let heading = [];
    return source.split("\n").flatMap((line, index) => {
      const words = scan(line).tokens.flatMap(({ kind, key }) => (kind === "word" ? key : []));
      if (words[0] === "on") heading = words.slice(0, 2);
      if (/^(end|global|property)$/.test(words[0])) return [words[0]];
      return ran.has(`${file}:${index + 1}`) ? [...heading, ...words] : [];
    });
  });
}

const eventKeys = new Set(events.map((name) => name.toLowerCase()));
const termsNamed = (key) => [functions.get(key), theProperties.get(key), ...membersNamed(key)].filter(Boolean);

function termsOn(type, key) {
  if (type === "the") return [theProperties.get(key), functions.get(key)].filter(Boolean);
  const others = { Sprite: spriteKindTerms, List: classes.get("PropList") }[type];
  return [classes.get(type).get(key), others?.get(key)].filter(Boolean);
}

/** Sorts names into those that work, those that are only remembered, and the rest. */
function rowOf(title, names, exercised, lookUp) {
  const row = { title, names, works: [], remembered: [], missing: [] };
  for (const name of names) {
    const terms = exercised.has(name.toLowerCase()) ? lookUp(name.toLowerCase()) : [];
    row[terms.length === 0 ? "missing" : terms.every((term) => term.remembered) ? "remembered" : "works"].push(name);
  }
  return row;
}

const sum = (rows, part) => rows.reduce((total, row) => total + row[part].length, 0);
const listed = (names) => names.map((name) => `\`${name}\``).join(" ");
const tally = (rows) =>
  `Of ${sum(rows, "names")}, ${sum(rows, "works")} work, ${sum(rows, "remembered")} are only remembered and ${sum(rows, "missing")} are not covered.`;
const table = (heading, rows) =>
  [
    `| ${heading} | Work | Only remembered | Not covered |`,
    "| --- | --- | --- | --- |",
    ...rows.map(
      ({ title, names, works, remembered, missing }) =>
        `| ${title} | ${works.length} of ${names.length} | ${listed(remembered)} | ${listed(missing)} |`,
    ),
  ].join("\n");

function page(exercised) {
  const split = (names) => names.split(/\s+/);
  const byFamily = Object.entries(families).flatMap(([family, names]) => {
    const lookUp = (key) => (family === "Language" || eventKeys.has(key) ? [{}] : termsNamed(key));
    return leftOut[family] ? [] : rowOf(family, split(names), exercised, lookUp);
  });
  const inScope = new Set(byFamily.flatMap(({ names }) => names.map((name) => name.toLowerCase())));
  const byType = Object.entries(termsByType).map(([type, names]) => {
    const kept = split(names).filter((name) => inScope.has(name.toLowerCase()));
    return rowOf(type, kept, exercised, (key) => termsOn(type, key));
  });
  return `# Coverage of Lingo

How much of Director MX 2004's Scripting Reference works. A term counts only if it is implemented and a line that uses
its name runs in a Lingo test whose output is checked. A term that is only remembered gives back what a script set, and
changes nothing else. \`exitframe check\` names each unsupported term that a movie uses, and each remembered one that
could change a game. \`npm run coverage\` writes this page.

Operators are in [The Lingo language](lingo.md), and terms of Director 4 that the Reference dropped are in the
[reference](lingo-reference.md). [Real games](games.md#the-references-examples) says how the Reference's own examples
fare.

## By type

The Reference lists some names, such as \`fileName\`, once for each type that has them. Here a term counts for a type only
if that type has it. ${tally(byType)}

${table("Type", byType)}

## By family

Here a name is one term, whichever types have it. ${tally(byFamily)}

${table("Family", byFamily)}

## Left out

| Family | Terms | What happens instead |
| --- | --- | --- |
${Object.entries(leftOut)
  .map(([family, instead]) => `| ${family} | ${split(families[family]).length} | ${instead} |`)
  .join("\n")}
| Multiuser | in a manual of its own | The Multiuser Xtra is not here, and a movie cannot open a socket. |
`;
}

it("docs/coverage.md counts the terms that tests exercise (npm run coverage)", async () => {
  const examples = [".", "../../compiler/language/"].flatMap((folder) => examplesIn(new URL(folder, import.meta.url)));
  const exercised = new Set(examples.flatMap(({ text }) => wordsThatRan(text)));
  await expect(page(exercised)).toMatchFileSnapshot("../../../docs/coverage.md");
});
