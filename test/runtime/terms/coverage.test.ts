/** Writes docs/coverage.md with `npm run coverage`, and otherwise checks that it is current. */
import { compileScripts, instantiate } from "exitframe/compiler";
import { expect, it } from "vitest";
import { scan } from "../../../compiler/syntax/scanner.ts";
import { events, functions, membersNamed, theProperties } from "../../../compiler/vocabulary/index.ts";
import { sourcesOf } from "../../support/lingo.ts";
import { examplesIn, playExample } from "./example-movie.ts";
import { families } from "./families.ts";

const LEFT_OUT = {
  "Windows and menus": "A movie has one window, the stage, and no menu bar.",
  "The desktop": "A movie cannot reach the computer: no printing, clipboard, tray or shutting down.",
  Authoring: "There is no authoring tool, score recording or saving of movies.",
  "Vector shapes": "Director's vector shapes import as placeholders.",
  "XML, speech and streamed audio": "These Xtras are not here. A plug-in can stand in for them.",
  Flash: "Flash members import as placeholders, which take these terms and warn.",
  "Video, DVD and RealMedia": "Video members import as placeholders, which take these terms and warn.",
  "3D": "3D members import as placeholders.",
};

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
const isImplemented = (key) =>
  functions.has(key) || theProperties.has(key) || membersNamed(key).length > 0 || eventKeys.has(key);

function page(exercised) {
  const rows = Object.entries(families).map(([family, names]) => {
    const terms = names.split(/\s+/);
    const counts = (key) => !LEFT_OUT[family] && exercised.has(key) && (family === "Language" || isImplemented(key));
    return { family, terms, missing: terms.filter((name) => !counts(name.toLowerCase())) };
  });
  const [kept, leftOut] = [
    rows.filter(({ family }) => !LEFT_OUT[family]),
    rows.filter(({ family }) => LEFT_OUT[family]),
  ];
  const sum = (some, part) => some.reduce((total, row) => total + row[part].length, 0);
  const covered = sum(kept, "terms") - sum(kept, "missing");
  return `# Coverage of Lingo

Tests exercise ${covered} of the ${sum(rows, "terms")} named terms in Director MX 2004's Scripting Reference. That is
${Math.floor((100 * covered) / sum(kept, "terms"))}% of the ${sum(kept, "terms")} in the families that exitframe sets out to play.

A term counts only if it is implemented and a line that uses it runs in a Lingo test whose output is checked. Some
that count, those that tuned loading, memory and drawing, have no effect here; the reference says so of each. The
Reference lists some names once for each type that has them; here a name is one term, and one use counts. Operators are
in [The Lingo language](lingo.md), and terms of Director 4 that the Reference dropped are in the
[reference](lingo-reference.md). \`exitframe check\` names each unsupported term that a movie uses. \`npm run coverage\`
writes this page.

| Family | Covered | Not covered |
| --- | --- | --- |
${kept.map(({ family, terms, missing }) => `| ${family} | ${terms.length - missing.length} of ${terms.length} | ${missing.map((name) => `\`${name}\``).join(" ")} |`).join("\n")}

## Left out

| Family | Terms | What happens instead |
| --- | --- | --- |
${leftOut.map(({ family, terms }) => `| ${family} | ${terms.length} | ${LEFT_OUT[family]} |`).join("\n")}
| Multiuser | in a manual of its own | The Multiuser Xtra is not here, and a movie cannot open a socket. |
`;
}

it("docs/coverage.md counts the terms that tests exercise (npm run coverage)", async () => {
  const examples = [".", "../../compiler/language/"].flatMap((folder) => examplesIn(new URL(folder, import.meta.url)));
  const exercised = new Set(examples.flatMap(({ text }) => wordsThatRan(text)));
  await expect(page(exercised)).toMatchFileSnapshot("../../../docs/coverage.md");
});
