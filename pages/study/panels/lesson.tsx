import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { storedSignal } from "../../parts/stored-signal.ts";
import { refusalOf } from "../lesson/checks.ts";
import { leadTo } from "../lesson/lead-to.ts";
import { type LessonStep, steps } from "../lesson/steps.ts";
import type { PanelProps, Study } from "../study.ts";
import { MarkedEditor } from "./marked-editor.tsx";
import { useScriptEditor } from "./scripts.tsx";
import { Problems } from "./twin-editors.tsx";

const isStep = (value: unknown): boolean => typeof value === "number" && value in steps;
const position = storedSignal("study:lesson", 1, 0, isStep);
const solved = storedSignal<number[]>("study:solved", 1, [], (value) => Array.isArray(value) && value.every(isStep));
const verdict = signal<{ isGood: boolean; text: string } | undefined>(undefined);

/** Shows a step, by default the one that the visitor had come to, and drives the movie to its moment. */
export function showStep(study: Study, index = position.value): void {
  position.value = index;
  study.applyEdits();
  const problem = leadTo(steps[index] as LessonStep, study.session, study.project);
  verdict.value =
    problem === undefined
      ? undefined
      : { isGood: false, text: `Your edits keep the lesson from this moment. ${problem}` };
}

function check(study: Study, { check: test }: LessonStep): void {
  study.applyEdits();
  const [error] = study.project.errors.value;
  const refusal = error
    ? `Line ${error.line} of ${error.file} has an error: ${error.message}.`
    : test && refusalOf(test, study.session.movie);
  verdict.value = refusal
    ? { isGood: false, text: `Not yet. ${refusal}` }
    : { isGood: true, text: "That works. We played your version, and it did all that was asked." };
  if (!refusal) solved.value = [...new Set([...solved.value, position.value])];
}

function withCode(text: string): ComponentChildren {
  return text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

function StepScript({ study, step }: PanelProps & { readonly step: LessonStep }): JSX.Element {
  const { file, shows } = step;
  const shown = useMemo(
    () =>
      study.project
        .textOf(file)
        .split("\n")
        .findIndex((line) => shows?.test(line)) + 1,
    [step],
  );
  const editor = useScriptEditor(study, file);
  const { project } = study;
  return (
    <>
      <div class="bar tools">
        <strong class="spacer">The {project.scripts.find((each) => each.file === file)?.title} script</strong>
        {project.editedFiles.length > 0 && (
          <button type="button" onClick={() => project.reset(project.editedFiles)}>
            Reset all edits
          </button>
        )}
        <button type="button" onClick={() => study.showScript(file)}>
          Compare with TypeScript
        </button>
      </div>
      <MarkedEditor key={file} {...editor} reveal={editor.reveal ?? (shown || undefined)} />
      <Problems problems={editor.problems ?? []} />
    </>
  );
}

export function Lesson({ study }: PanelProps): JSX.Element {
  const index = position.value;
  const step = steps[index] as LessonStep;
  const { offer } = step;
  const accept = (): void => {
    offer?.change(study.project);
    showStep(study);
  };
  return (
    <>
      <article class="lesson">
        <nav class="bar" aria-label="Steps of the lesson">
          {steps.map(({ title }, each) => (
            <button
              key={title}
              type="button"
              class={solved.value.includes(each) ? "dot solved" : "dot"}
              title={title}
              aria-label={`${each + 1}. ${title}${solved.value.includes(each) ? ", solved" : ""}`}
              aria-current={each === index ? "step" : undefined}
              onClick={() => showStep(study, each)}
            >
              {each + 1}
            </button>
          ))}
        </nav>
        <div aria-live="polite">
          <h2>{step.title}</h2>
          {step.text.map((paragraph) => (
            <p key={paragraph}>{withCode(paragraph)}</p>
          ))}
        </div>
        {step.hint && (
          <details key={index}>
            <summary>Hint</summary>
            {withCode(step.hint)}
          </details>
        )}
        <div class="bar">
          <button type="button" disabled={index === 0} onClick={() => showStep(study, index - 1)}>
            Back
          </button>
          <button
            type="button"
            class={step.check ? "" : "primary"}
            disabled={index === steps.length - 1}
            onClick={() => showStep(study, index + 1)}
          >
            Next
          </button>
          {offer && (
            <button type="button" onClick={accept}>
              {offer.label}
            </button>
          )}
          {step.check && (
            <button type="button" class="primary" onClick={() => check(study, step)}>
              Check my version
            </button>
          )}
        </div>
        <p class={verdict.value?.isGood ? "verdict good" : "verdict bad"} role="status">
          {verdict.value?.text}
        </p>
      </article>
      <StepScript study={study} step={step} />
    </>
  );
}
