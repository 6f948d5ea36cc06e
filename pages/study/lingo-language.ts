/** Lingo for CodeMirror: highlighting, help on hover, and a gutter for breakpoints. */
import { StreamLanguage } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type EditorView, GutterMarker, gutter, hoverTooltip, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { functions, membersNamed, theProperties } from "../../compiler/vocabulary/index.ts";
import { constantNamed } from "../../runtime/values/index.ts";
import { helpFor } from "./term-help.ts";

const keywords = new Set(
  `on end global property if then else case of otherwise repeat while with in to down next exit return put set into before
  after the and or not mod contains starts char word item line delete me tell factory method instance`.split(/\s+/),
);

const language = StreamLanguage.define<{ previous: string }>({
  name: "lingo",
  startState: () => ({ previous: "" }),
  tokenTable: { term: tags.function(tags.variableName), handler: tags.heading },
  languageData: { commentTokens: { line: "--" } },
  token(stream, state) {
    if (stream.sol()) state.previous = "";
    if (stream.eatSpace()) return null;
    if (stream.match(/^--.*/)) return "comment";
    if (stream.match(/^"[^"]*"?/)) return "string";
    if (stream.match(/^#\w+/)) return "atom";
    if (stream.match(/^\d+(\.\d+)?/)) return "number";
    if (!stream.match(/^[\p{L}_][\p{L}\d_]*/u)) stream.next();
    const { previous } = state;
    const key = stream.current().toLowerCase();
    state.previous = key;
    if (previous === "on") return "handler";
    if (previous === ".") return membersNamed(key).length > 0 ? "term" : null;
    if (previous === "the") return theProperties.has(key) || membersNamed(key).length > 0 ? "term" : null;
    if (keywords.has(key)) return "keyword";
    if (constantNamed(key)) return "atom";
    return functions.has(key) ? "term" : null;
  },
});

const help = hoverTooltip((view, position) => {
  const word = view.state.wordAt(position);
  const { from, text } = view.state.doc.lineAt(position);
  const found = word && helpFor(text.slice(word.from - from, word.to - from), text.slice(0, word.from - from));
  if (!word || !found) return null;
  const create = (): { dom: HTMLElement } => {
    const dom = Object.assign(document.createElement("div"), { className: "help" });
    dom.append(
      Object.assign(document.createElement("code"), { textContent: found.form }),
      Object.assign(document.createElement("p"), { textContent: found.meaning.replaceAll("`", "") }),
    );
    return { dom };
  };
  return { pos: word.from, end: word.to, above: true, create };
});

export const lingo: Extension = [language, help];

class Dot extends GutterMarker {
  override elementClass = "breakpoint";
}
const dot = new Dot();

/** A click in the gutter, or F9, sets and clears a breakpoint. */
export function breakpointGutter(lines: readonly number[], toggle: (line: number) => void): Extension {
  const toggleAt = (view: EditorView, position: number): boolean => {
    toggle(view.state.doc.lineAt(position).number);
    return true;
  };
  return [
    gutter({
      class: "breakpoints",
      renderEmptyElements: true,
      lineMarker: (view, { from }) => (lines.includes(view.state.doc.lineAt(from).number) ? dot : null),
      domEventHandlers: { mousedown: (view, { from }) => toggleAt(view, from) },
    }),
    keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  ];
}
