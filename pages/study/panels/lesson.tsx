import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Markdown } from "../../parts/markdown.tsx";
import { CastPanel } from "../cast/cast-panel.tsx";
import type { Course } from "../lesson/course.ts";
import { lineWith } from "../lesson/lines.ts";
import type { LessonStep } from "../material.ts";
import { ScorePanel } from "../score/score-panel.tsx";
import { type PanelProps, type Study, useSession } from "../study.ts";
import { EditNotes } from "./edit-notes.tsx";
import { MarkedEditor } from "./marked-editor.tsx";
import { ScriptsPanel, useScriptEditor } from "./scripts.tsx";
import { TabbedWindow } from "./tabbed-window.tsx";
import { Problems, TwinEditors, typeScript } from "./twin-editors.tsx";

const windows = { Score: ScorePanel, Cast: CastPanel, Scripts: ScriptsPanel };

/** The step's own script, until stepping leads into another. */
function useFollowedFile(study: Study, step: LessonStep): [file: string, goBack: () => void] {
  const { halt } = useSession(study).run;
  const [, redraw] = useState({});
  const followed = useMemo(() => ({ file: step.file ?? "", at: "" }), [step]);
  const here = halt && study.currentLine;
  const at = halt ? `${halt.step.t} ${halt.step.index}` : "";
  // An edit halts at the same step again, which must not take the editor away.
  if (here && at !== followed.at) Object.assign(followed, { file: here.file, at });
  return [followed.file, () => redraw({ ...Object.assign(followed, { file: step.file }) })];
}

function StepScript({ study, step }: PanelProps & { readonly step: LessonStep }): JSX.Element {
  const { project } = study;
  const [file, goBack] = useFollowedFile(study, step);
  const { showsPort } = step;
  const marks = file === step.file ? step.marks : [];
  const plain = useScriptEditor(study, file, { isAnswer: true });
  const resetAll = (): void => {
    const titles = project.editedFiles.map((each) => project.titleOf(each)).join(", ");
    if (confirm(`Reset your edits of ${titles}? Your answers to the exercises are among them.`))
      project.reset(project.editedFiles);
  };
  const marked = marks.flatMap((words) => lineWith(plain.text, words) ?? []);
  const lineClasses = new Map(plain.lineClasses);
  for (const line of marked) lineClasses.set(line, `${lineClasses.get(line) ?? ""} marked`);
  // The editor goes to the first mark once, and does not chase it as lines are typed.
  const first = useMemo(() => marked[0], [step]);
  const editor = { ...plain, lineClasses, reveal: plain.reveal ?? first };
  const { ported } = project.portOf(file);
  return (
    <>
      <div class="bar tools">
        <strong class="spacer">The {project.titleOf(file)} script</strong>
        {file !== step.file && (
          <button type="button" onClick={goBack}>
            Back to {project.titleOf(step.file ?? "")}
          </button>
        )}
        {project.editedFiles.length > 0 && (
          <button type="button" onClick={resetAll}>
            Reset all edits
          </button>
        )}
        {ported && !showsPort && (
          <button type="button" aria-label="Compare with TypeScript" onClick={() => study.showScript(file)}>
            <span class="roomy">Compare with </span>TypeScript
          </button>
        )}
      </div>
      <EditNotes study={study} file={file} />
      {ported && showsPort && <TwinEditors key={file} lingo={editor} ported={ported} />}
      {ported && !showsPort && <MarkedEditor key={file} {...editor} />}
      {!ported && (
        <MarkedEditor key={file} {...editor} label="TypeScript" extensions={typeScript} onChange={undefined} />
      )}
      <Problems problems={editor.problems ?? []} />
    </>
  );
}

export function LessonPanel({ study }: PanelProps): JSX.Element {
  const course = study.course as Course;
  const { step, lesson } = course;
  const [index, verdict, { solved }] = [course.position.value, course.verdict.value, course.progress.value];
  useEffect(() => {
    if (step.window) study.lessonTab.value = step.window;
  }, [step]);
  const show = (wanted: number) => (event: MouseEvent) => {
    course.show(wanted);
    // Someone who is paging through by keyboard keeps their place.
    if (event.detail > 0) study.focusStage();
  };
  return (
    <>
      <article class={step.window ? "lesson building" : "lesson"}>
        <nav class="bar" aria-label="Steps of the lesson">
          {lesson.steps.map(({ title }, each) => (
            <button
              key={title}
              type="button"
              class={solved.includes(title) ? "dot solved" : "dot"}
              title={title}
              aria-label={`${each + 1}. ${title}${solved.includes(title) ? ", solved" : ""}`}
              aria-current={each === index ? "step" : undefined}
              onClick={show(each)}
            >
              {each + 1}
            </button>
          ))}
        </nav>
        <div aria-live="polite">
          <h2>{step.title}</h2>
          <Markdown text={step.text} />
        </div>
        {step.hint && (
          <details key={index}>
            <summary>Hint</summary>
            <Markdown text={step.hint} />
          </details>
        )}
        <div class="bar">
          <button type="button" disabled={index === 0} onClick={show(index - 1)}>
            Back
          </button>
          <button
            type="button"
            class={step.check ? "" : "primary"}
            disabled={index === lesson.steps.length - 1}
            onClick={show(index + 1)}
          >
            Next
          </button>
          {step.change && (
            <button type="button" onClick={() => course.makeChange()}>
              {step.change.label}
            </button>
          )}
          {step.check && (
            <button type="button" class="primary" onClick={() => course.check()}>
              Check my version
            </button>
          )}
        </div>
        <p class={verdict?.isGood ? "verdict good" : "verdict bad"} role="status">
          {verdict?.text}
        </p>
      </article>
      {step.file && <StepScript study={study} step={step} />}
      {step.window && (
        <TabbedWindow study={study} label="Windows of this step" panels={windows} chosen={study.lessonTab} />
      )}
    </>
  );
}
