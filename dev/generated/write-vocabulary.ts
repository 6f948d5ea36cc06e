/** `npm run vocabulary`: run it after adding a term to "exitframe". */
import { writeFileSync } from "node:fs";
import { readVocabulary } from "./read-vocabulary.ts";
import { referencePage, tableText, tagsText } from "./reference-page.ts";

const table = readVocabulary();
writeFileSync(new URL("../../compiler/vocabulary/table.json", import.meta.url), tableText(table));
writeFileSync(new URL("../../docs/lingo-reference.md", import.meta.url), referencePage(table));
writeFileSync(new URL("../../runtime/script/term-tags.json", import.meta.url), tagsText(table));
