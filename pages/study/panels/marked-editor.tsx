import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, type ViewUpdate } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { CodeEditor, type Fault } from "../../parts/code-editor.tsx";

export interface EditorProps {
  readonly label: string;
  readonly text: string;
  readonly onChange?: (text: string, update: ViewUpdate) => void;
  readonly memory?: string;
  /** A language, gutters and so on. Pass the same value for as long as it has not changed. */
  readonly extensions: Extension;
  /** The class of each line that has one, by its number. */
  readonly lineClasses?: ReadonlyMap<number, string>;
  readonly problems?: readonly Fault[];
  /** This line is scrolled into view whenever it changes. */
  readonly reveal?: number;
  /** Hears of the line under the pointer or the cursor. */
  readonly onPoint?: (line: number | undefined) => void;
}

/** An editor whose lines can be marked, pointed at and scrolled to. */
export function MarkedEditor({
  extensions,
  lineClasses,
  problems,
  reveal,
  onPoint,
  ...plain
}: EditorProps): JSX.Element {
  const view = useRef<EditorView | undefined>(undefined);
  const point = useRef(onPoint);
  point.current = onPoint;
  const { own, marks, all } = useMemo(() => {
    const compartments = { own: new Compartment(), marks: new Compartment() };
    const cursor = EditorView.updateListener.of(({ selectionSet, state, view: editor }) => {
      if (selectionSet && editor.hasFocus) point.current?.(state.doc.lineAt(state.selection.main.head).number);
    });
    const pointer = EditorView.domEventHandlers({
      mousemove: (event, editor) => point.current?.(editor.state.doc.lineAt(editor.posAtCoords(event, false)).number),
      mouseleave: () => point.current?.(undefined),
    });
    return {
      ...compartments,
      all: [compartments.own.of(extensions), compartments.marks.of([]), EditorView.lineWrapping, cursor, pointer],
    };
  }, []);
  const faults = useMemo(() => problems, [JSON.stringify(problems)]);

  useEffect(() => view.current?.dispatch({ effects: own.reconfigure(extensions) }), [extensions]);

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
    if (reveal === undefined) return;
    // CodeMirror's own scrolling would move the whole page too.
    view.current?.requestMeasure({
      read: (editor) => editor.lineBlockAt(editor.state.doc.line(Math.min(reveal, editor.state.doc.lines)).from),
      write: ({ top, bottom }, { scrollDOM }) => {
        const isSeen = top >= scrollDOM.scrollTop && bottom + 8 <= scrollDOM.scrollTop + scrollDOM.clientHeight;
        if (!isSeen) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
      },
    });
  }, [reveal]);

  return <CodeEditor {...plain} faults={faults} extensions={all} view={view} />;
}
