import type { Term, Terms, VocabularyTable } from "../../compiler/vocabulary/table.ts";

/** JSON with a line for each term, so that a change to one is a change to one line. */
export function tableText({ exports, functions, the, classes, spriteKinds }: VocabularyTable): string {
  const object = <T>(entries: Readonly<Record<string, T>>, print: (value: T) => string): string =>
    `{\n${Object.entries(entries)
      .map(([key, value]) => `${JSON.stringify(key)}: ${print(value)}`)
      .join(",\n")}\n}`;
  const terms = (each: Terms): string => object(each, (term) => JSON.stringify(term));
  const parts = {
    exports: JSON.stringify(exports, undefined, 1),
    functions: terms(functions),
    the: terms(the),
    classes: object(classes, terms),
    spriteKinds: object(spriteKinds, terms),
  };
  return `${object(parts, (text) => text)}\n`;
}

/** The few tags that the runtime needs as it looks a term up. It cannot carry the whole table. */
export function tagsText({ classes, internal }: VocabularyTable & { readonly internal: readonly string[] }): string {
  const terms = Object.values(classes).flatMap((each) => Object.entries(each));
  const clash = terms.find(([, { name }]) => internal.includes(name));
  if (clash) throw new Error(`"${clash[1].name}" is a term of one class, and is kept from Lingo in another.`);
  const floats = [...new Set(terms.flatMap(([key, { float }]) => (float ? key : [])))].sort();
  return `${JSON.stringify({ internal, floats }, undefined, 1)}\n`;
}

function cell(code: string): string {
  return `\`${code.replaceAll("|", "\\|")}\``;
}

function row(term: Term, lingoPrefix: string, prefix: string): string {
  const { parameters } = term;
  const names = parameters?.map(({ name, rest }) => (rest ? `${name}...` : name));
  const typed = parameters?.map(({ name, type, optional, rest }) =>
    rest
      ? `...${name}: ${type}[]`
      : `${name}${optional ? "?" : ""}: ${type.replace(optional ? "undefined | " : "", "")}`,
  );
  const lingo = `${lingoPrefix}${term.lingo ?? term.name}${names ? `(${names.join(", ")})` : ""}`;
  const typeScript = `${prefix}${term.name}${typed ? `(${typed.join(", ")})` : ""}: ${term.type}`;
  const notes = [
    term.remembered && "Only remembered.",
    term.doc,
    term.accepts && "Can be set.",
    term.polls && "A loop that watches it waits.",
  ];
  return `| ${cell(lingo)} | ${cell(typeScript)} | ${notes.filter(Boolean).join(" ").replaceAll("|", "\\|")} |`;
}

function section(title: string, terms: Term[], lingoPrefix = "", prefix = lingoPrefix): string {
  const rows = terms
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .map((term) => row(term, lingoPrefix, prefix));
  return [`## ${title}`, "", "| Lingo | TypeScript | Meaning |", "| --- | --- | --- |", ...rows].join("\n");
}

export function referencePage({ functions, the, classes, spriteKinds }: VocabularyTable): string {
  const all = Object.values(functions);
  const classSections = Object.entries(classes).map(([name, terms]) =>
    section(name, Object.values(terms), `${name.charAt(0).toLowerCase()}${name.slice(1)}.`),
  );
  return `${[
    "# Lingo reference",
    "Every supported term, with its TypeScript form. All are imported from `exitframe`. Statements, operators and\nchunks are in [The Lingo language](lingo.md). `npm run vocabulary` writes this page from the runtime's declarations.",
    "A property can also be written `the locH of sprite 1`, and a method `append(list, 3)` or `append list, 3`. A core\nfunction can follow its first argument: `x.abs`.",
    section(
      "Commands and functions",
      all.filter((term) => !term.core),
    ),
    section(
      "Core functions",
      all.filter((term) => term.core),
    ),
    section("The movie and the machine", Object.values(the), "the ", "the."),
    ...classSections,
    ...Object.entries(spriteKinds).map(([name, terms]) =>
      section(name, Object.values(terms), "sprite.").replace(
        "\n",
        "\n\nTypeScript reaches these with `getProperty`, `setProperty` and `send`.\n",
      ),
    ),
  ].join("\n\n")}\n`;
}
