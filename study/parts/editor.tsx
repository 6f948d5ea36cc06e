import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

export interface EditorProblem {
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly severity?: Diagnostic["severity"];
}

export interface EditorProps {
  /** What a screen reader calls it. */
  readonly label: string;
  readonly text: string;
  /** Without this, the text cannot be changed. */
  readonly onChange?: (text: string, update: ViewUpdate) => void;
  /** A language, gutters and so on. Pass the same value for as long as it has not changed. */
  readonly extensions?: Extension;
  /** The class of each line that has one, by its number. */
  readonly lineClasses?: ReadonlyMap<number, string>;
  readonly problems?: readonly EditorProblem[];
  /** This line is scrolled into view whenever it changes. */
  readonly reveal?: number;
  /** The line under the pointer or the cursor. */
  readonly onPoint?: (line: number | undefined) => void;
}

const look = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "13px" },
    "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
    ".cm-content": { caretColor: "var(--text)" },
    ".cm-gutters": { backgroundColor: "var(--panel)", color: "var(--quiet)", border: "0" },
    ".cm-tooltip": {
      backgroundColor: "var(--raised)",
      border: "1px solid var(--edge)",
      borderRadius: "8px",
      maxWidth: "min(420px, 90vw)",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
      { tag: tags.keyword, color: "var(--keyword)" },
      { tag: [tags.string, tags.number, tags.atom, tags.bool], color: "var(--literal)" },
      {
        tag: [tags.standard(tags.variableName), tags.function(tags.variableName), tags.typeName],
        color: "var(--term)",
      },
      { tag: [tags.heading, tags.definition(tags.propertyName)], fontWeight: "600" },
    ]),
  ),
];

function lineAt(doc: Text, number: number): ReturnType<Text["line"]> {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

function diagnostic(doc: Text, { line, column, message, severity = "error" }: EditorProblem): Diagnostic {
  const { from: start, to: end, text } = lineAt(doc, line);
  const from = Math.max(start, Math.min(start + column - 1, end - 1));
  return {
    from,
    to: Math.min(end, from + (/^\w+/.exec(text.slice(from - start))?.[0].length ?? 1)),
    message,
    severity,
  };
}

/** CodeMirror, as a component. Tab is left to move the focus. */
export function Editor(props: EditorProps): JSX.Element {
  const { label, text, extensions = [], lineClasses, problems, reveal } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  const isSetting = useRef(false);
  const [own, marks] = useMemo(() => [new Compartment(), new Compartment()] as const, []);
  latest.current = props;

  useEffect(() => {
    const listener = EditorView.updateListener.of((update) => {
      const { doc, selection } = update.state;
      if (update.docChanged && !isSetting.current) latest.current.onChange?.(doc.toString(), update);
      if (update.selectionSet && update.view.hasFocus) latest.current.onPoint?.(doc.lineAt(selection.main.head).number);
    });
    const pointer = EditorView.domEventHandlers({
      mousemove: (event, editor) =>
        latest.current.onPoint?.(editor.state.doc.lineAt(editor.posAtCoords(event, false)).number),
      mouseleave: () => latest.current.onPoint?.(undefined),
    });
    const editor = new EditorView({
      parent: host.current as HTMLElement,
      doc: latest.current.text,
      extensions: [
        own.of([]),
        marks.of([]),
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorState.readOnly.of(!latest.current.onChange),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        look,
        listener,
        pointer,
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    const editor = view.current;
    const old = editor?.state.doc.toString() ?? text;
    if (!editor || old === text) return;
    // Only what differs is replaced, so that the view keeps its place.
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    isSetting.current = true;
    editor.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
    isSetting.current = false;
  }, [text]);

  useEffect(() => view.current?.dispatch({ effects: own.reconfigure(extensions) }), [props.extensions]);

  const classes = [...(lineClasses ?? [])].sort(([a], [b]) => a - b);
  useEffect(() => {
    const decorations = EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(
        classes.flatMap(([line, name]) =>
          line <= doc.lines ? Decoration.line({ class: name }).range(doc.line(line).from) : [],
        ),
      ),
    );
    view.current?.dispatch({ effects: marks.reconfigure(decorations) });
  }, [classes.join()]);

  useEffect(() => {
    const editor = view.current;
    editor?.dispatch(
      setDiagnostics(
        editor.state,
        (problems ?? []).map((problem) => diagnostic(editor.state.doc, problem)),
      ),
    );
  }, [JSON.stringify(problems)]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || reveal === undefined) return;
    // CodeMirror's own scrolling would move the whole page too.
    const { scrollDOM } = editor;
    editor.requestMeasure({
      read: () => editor.lineBlockAt(lineAt(editor.state.doc, reveal).from),
      write: ({ top, bottom }) => {
        const isSeen = top >= scrollDOM.scrollTop && bottom + 8 <= scrollDOM.scrollTop + scrollDOM.clientHeight;
        if (!isSeen) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
      },
    });
  }, [reveal]);

  return <div class="editor" ref={host} />;
}
