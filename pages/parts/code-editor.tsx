import { defaultKeymap, history, historyField, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Lines and columns count from 1. With no length, it runs to the end of its line. */
export interface Fault {
  readonly line: number;
  readonly column: number;
  readonly length?: number;
  readonly message: string;
  readonly severity?: Diagnostic["severity"];
}

interface CodeEditorProps {
  readonly label: string;
  readonly text: string;
  /** Without it, the text is read-only. */
  readonly onChange?: (text: string, update: ViewUpdate) => void;
  readonly faults?: readonly Fault[];
  /** Read once. Give the editor a `key` to start it again with others. */
  readonly extensions?: Extension;
  /** An editor that comes back under the same name can still undo what was done before. */
  readonly memory?: string;
  readonly view?: RefObject<EditorView | undefined>;
}

const fromOutside = Annotation.define<boolean>();

const memories = new Map<string, unknown>();
const REMEMBERED = { history: historyField };

const look = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "13px" },
    "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--text)" },
    ".cm-gutters": { border: "0", background: "var(--panel)", color: "var(--quiet)" },
    ".cm-tooltip": { border: "1px solid var(--edge)", borderRadius: "8px", background: "var(--raised)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--keyword)" },
      { tag: tags.string, color: "var(--string)" },
      { tag: [tags.number, tags.bool, tags.atom], color: "var(--number)" },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.typeName],
        color: "var(--name)",
      },
      { tag: tags.heading, fontWeight: "600" },
      { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
    ]),
  ),
];

/** CodeMirror, as a controlled component. Tab moves the focus on, as it does everywhere else. */
export function CodeEditor({
  label,
  text,
  onChange,
  faults,
  extensions = [],
  memory,
  view: shared,
}: CodeEditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const own = useRef<EditorView | undefined>(undefined);
  const view = shared ?? own;
  const report = useRef(onChange);
  report.current = onChange;

  useLayoutEffect(() => {
    const config = {
      doc: text,
      extensions: [
        extensions,
        look,
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorState.readOnly.of(!onChange),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          const { docChanged, transactions, state } = update;
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
            report.current?.(state.doc.toString(), update);
        }),
      ],
    };
    const remembered = memory && memories.get(memory);
    const state = remembered ? EditorState.fromJSON(remembered, config, REMEMBERED) : EditorState.create(config);
    const created = new EditorView({ parent: parent.current as HTMLDivElement, state });
    view.current = created;
    return () => {
      if (memory) memories.set(memory, created.state.toJSON(REMEMBERED));
      created.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    if (!editor.state.doc.eq(editor.state.toText(text))) {
      // Undo takes back only what was typed here, and not what another tab typed.
      const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
      editor.dispatch({ changes: difference(editor.state.doc.toString(), text), annotations });
    }
    if (faults)
      editor.dispatch(
        setDiagnostics(
          editor.state,
          faults.map((fault) => diagnosticOf(fault, editor.state.doc)),
        ),
      );
  }, [text, faults]);

  return <div class="code-editor" ref={parent} />;
}

/** Only what differs is replaced, so that the view keeps its place. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  let [from, tail] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

function diagnosticOf(fault: Fault, doc: Text): Diagnostic {
  const { line, column, length = Number.POSITIVE_INFINITY, message, severity = "error" } = fault;
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const start = Math.min(from + column - 1, to);
  return { from: start, to: Math.min(start + length, to), severity, message };
}
