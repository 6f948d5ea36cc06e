import type { ViewUpdate } from "@codemirror/view";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { breakpointGutter, lingo } from "../lingo-language.ts";
import { type PanelProps, type Study, setterOf, useSession } from "../study.ts";
import { EditNotes } from "./edit-notes.tsx";
import { type EditorProps, MarkedEditor } from "./marked-editor.tsx";
import { ScriptPicker } from "./script-picker.tsx";
import { Problems, problemsIn, TwinEditors, typeScript } from "./twin-editors.tsx";

/** The editor of one script, with its running line, breakpoints and errors. An answer to a lesson is never saved over it. */
export function useScriptEditor(study: Study, file: string, { isAnswer = false } = {}): EditorProps {
  const session = useSession(study);
  const { project, breakpoints } = study;
  const stops = breakpoints.value.filter((each) => each.file === file).map(({ line }) => line);
  const extensions = useMemo(
    () => [lingo, breakpointGutter(stops, (line) => study.toggleBreakpoint(file, line))],
    [file, stops.join()],
  );
  const { failure, survived } = session.run;
  const line = study.currentLine?.file === file ? study.currentLine.line : undefined;
  const ran = (session.isPlaying.value ? study.linesRun : session.linesRun).get(file) ?? [];
  const lineClasses = new Map(session.run.isOver ? [] : [...ran].map((each) => [each, "ran"]));
  const sought = study.soughtLine.value?.file === file ? study.soughtLine.value.line : undefined;
  if (sought !== undefined) lineClasses.set(sought, "marked");
  if (line !== undefined) lineClasses.set(line, "current");
  const failed = [...survived.values(), ...(failure ? [failure] : [])].flatMap(({ places, message }) =>
    places.slice(0, 1).map((place) => ({ ...place, message })),
  );
  const onChange = (text: string, { changes, startState, state }: ViewUpdate): void => {
    const moved = (from: number): number => {
      const old = startState.doc.line(Math.min(from, startState.doc.lines));
      return state.doc.lineAt(changes.mapPos(old.from, 1)).number;
    };
    breakpoints.value = breakpoints.value.map((each) => (each.file === file ? { file, line: moved(each.line) } : each));
    study.soughtLine.value = undefined;
    if (isAnswer) project.edit(file, text);
    else study.type(file, text);
  };
  const { port, source } = project.portOf(file);
  const errors = [...project.errors.value, ...failed].flatMap((each) =>
    each.file === file ? { ...each, file: source } : [],
  );
  const problems = problemsIn({ ...port.report, errors }, source);
  return {
    label: "Lingo",
    memory: `script ${file}`,
    text: project.textOf(file),
    onChange,
    extensions,
    lineClasses,
    problems,
    reveal: line ?? sought,
  };
}

export function ScriptsPanel({ study }: PanelProps): JSX.Element {
  const { project, breakpoints } = study;
  const file = study.shownFile;
  const editor = useScriptEditor(study, file);
  const script = project.scripts.find((each) => each.file === file);
  const { ported } = project.portOf(file);
  const edited = project.editedFiles;
  const reach = ported && project.reachOf(file);
  const lineClasses = new Map([
    ...(reach?.notRun ?? []).map((line) => [line, "not-run"] as const),
    ...(editor.lineClasses ?? []),
  ]);
  if (!script)
    return <p class="quiet note">This movie has no scripts. Add one in the Cast, or attach one in the Score.</p>;
  return (
    <>
      <div class="bar tools">
        <ScriptPicker study={study} />
        <span class="quiet spacer tip">
          {ported
            ? "Edit the Lingo. Click left of a line number, or press F9, to stop there."
            : "This script is written in TypeScript."}
        </span>
        {breakpoints.value.length > 0 && (
          <button type="button" onClick={() => setterOf(breakpoints)([])}>
            Clear breakpoints
          </button>
        )}
        {edited.includes(file) && (
          <button type="button" onClick={() => project.reset([file])}>
            Reset
          </button>
        )}
      </div>
      <EditNotes study={study} file={file} />
      {ported ? (
        <TwinEditors key={file} lingo={{ ...editor, lineClasses }} ported={ported} />
      ) : (
        <MarkedEditor
          key={file}
          label="TypeScript"
          text={editor.text}
          extensions={typeScript}
          lineClasses={editor.lineClasses}
          reveal={editor.reveal}
        />
      )}
      {ported && (
        <p class="quiet reach">
          {reach && `${reach.lines.length - reach.notRun.length} of ${reach.lines.length} lines have run`}
          {reach && reach.notRun.length > 0 && <span class="legend">not run yet</span>}
        </p>
      )}
      <Problems problems={editor.problems ?? []} />
    </>
  );
}
