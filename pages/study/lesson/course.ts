import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { Lesson, LessonStep } from "../material.ts";
import type { Project } from "../session/project.ts";
import type { Session } from "../session/session.ts";
import { refusalOf } from "./drive.ts";
import { leadTo } from "./lead-to.ts";
import { changed } from "./lines.ts";
import type { Progress } from "./progress.ts";

export interface Verdict {
  readonly isGood: boolean;
  readonly text: string;
}

interface Classroom {
  readonly project: Project;
  readonly session: Session;
  applyEdits(): void;
}

/** One visitor's way through a lesson. */
export class Course {
  readonly position: Signal<number>;
  readonly verdict = signal<Verdict | undefined>(undefined);

  constructor(
    readonly lesson: Lesson,
    readonly progress: Signal<Progress>,
    private readonly study: Classroom,
  ) {
    this.position = signal(
      Math.max(
        0,
        lesson.steps.findIndex(({ title }) => title === progress.value.step),
      ),
    );
    // A verdict is about one version of the movie. In a step that builds it, the work of the next may begin at once.
    effect(() => {
      study.project.edits.kept.value;
      study.project.files.value;
      untracked(() => {
        if (this.verdict.value?.isGood && !this.step.window) this.#note("solved", false);
        this.verdict.value = undefined;
      });
    });
  }

  get step(): LessonStep {
    return this.lesson.steps[this.position.value] as LessonStep;
  }

  /** Shows a step, and drives the movie to its moment. */
  show(index = this.position.value): void {
    const { session, project } = this.study;
    this.position.value = index;
    this.progress.value = { ...this.progress.value, step: this.step.title };
    this.study.applyEdits();
    const problem = leadTo(this.lesson, this.step, session, project);
    const cause = project.changedFiles.size > 0 ? "Your edits keep the lesson from" : "The lesson could not reach";
    this.verdict.value =
      problem === undefined ? undefined : { isGood: false, text: `${cause} this moment. ${problem}` };
  }

  makeChange(): void {
    const { change, file = "" } = this.step;
    const { project } = this.study;
    const text = change && changed(project.textOf(file), change);
    if (text === undefined) {
      this.verdict.value = { isGood: false, text: "The lines to change are not in your version. Reset it first." };
      return;
    }
    project.edit(file, text);
    this.#note("changed", true);
    this.#note("solved", false);
    this.show();
  }

  check(): void {
    this.study.applyEdits();
    const refusal = this.#obstacle() ?? refusalOf(this.study.session.movie, this.lesson, this.step);
    const isGood = refusal === undefined;
    const text = isGood ? "That works. We played your version, and it did all that was asked." : `Not yet. ${refusal}`;
    this.verdict.value = { isGood, text };
    this.#note("solved", isGood);
  }

  #obstacle(): string | undefined {
    const { change, title } = this.step;
    const { editError } = this.study.project;
    if (editError) return editError;
    return change && !this.progress.value.changed.includes(title) ? `Press "${change.label}" first.` : undefined;
  }

  #note(list: "solved" | "changed", isIn: boolean): void {
    const { title } = this.step;
    const others = this.progress.value[list].filter((each) => each !== title);
    this.progress.value = { ...this.progress.value, [list]: isIn ? [...others, title] : others };
  }
}
