import { EditorState, type Extension, Prec, type Range, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { type LineKind, parseRules } from "../../movies/rule-games/engine/rule-text.ts";

const LINE_MARKS: Record<LineKind, Decoration> = {
  comment: Decoration.line({ class: "rule-comment" }),
  opening: Decoration.line({ class: "rule-opening" }),
  pattern: Decoration.line({ class: "rule-pattern" }),
  ignored: Decoration.line({ class: "rule-ignored" }),
};
const remark = Decoration.mark({ class: "rule-comment" });

function marks({ doc }: EditorState): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (const [index, kind] of parseRules(doc.toString()).lineKinds.entries()) {
    const { from, to, text } = doc.line(index + 1);
    ranges.push(LINE_MARKS[kind].range(from));
    const unread = kind === "pattern" ? 6 : kind === "opening" ? text.indexOf("/") : -1;
    if (unread >= 0 && from + unread < to) ranges.push(remark.range(from + unread, to));
  }
  return Decoration.set(ranges);
}

const ruleMarks = StateField.define<DecorationSet>({
  create: (state) => marksOrNone(state),
  update: (old, { docChanged, state }) => (docChanged ? marksOrNone(state) : old),
  provide: (field) => EditorView.decorations.from(field),
});

function marksOrNone(state: EditorState): DecorationSet {
  try {
    return marks(state);
  } catch {
    // Past a limit, which the page reports.
    return Decoration.none;
  }
}

/** Every column counts, so a new line is not indented, Backspace takes one space, and a tab can be seen. */
export const plainColumns: Extension = [
  highlightSpecialChars({ addSpecialChars: /\t/g }),
  EditorState.tabSize.of(1),
  Prec.high(
    keymap.of([
      { key: "Enter", run: (view) => typed(view, "\n") },
      { key: "Backspace", run: deleteSpace },
    ]),
  ),
];

/** Shades the before and after columns of each pattern. */
export const ruleColumns: Extension = [ruleMarks, plainColumns, EditorView.lineWrapping];

function typed(view: EditorView, text: string): boolean {
  view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true, userEvent: "input" });
  return true;
}

function deleteSpace(view: EditorView): boolean {
  const { empty, head } = view.state.selection.main;
  if (!empty || view.state.sliceDoc(head - 1, head) !== " ") return false;
  view.dispatch({ changes: { from: head - 1, to: head }, userEvent: "delete" });
  return true;
}
