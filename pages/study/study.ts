import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { MovieSource } from "exitframe/web";
import type { JSX } from "preact";
import type { Slot } from "../../editing/cast-index.ts";
import type { Cell } from "../../editing/score-index.ts";
import { Course } from "./lesson/course.ts";
import { keptProgress } from "./lesson/progress.ts";
import type { Material, Texts } from "./material.ts";
import type { Editor } from "./session/editor.ts";
import type { Project } from "./session/project.ts";
import type { Occurrence } from "./session/run.ts";
import { Session } from "./session/session.ts";
import { stoppingLine } from "./session/stopping-line.ts";
import { Workbench } from "./workbench.ts";

/** A movie to study, from the site or from memory. */
export interface Subject extends Material {
  /** Its downloads have this name. */
  readonly name: string;
  /** What its edits are kept under. By default, its `id`, or else its name and the page's folder. */
  readonly identity?: string;
  /** The JSON files of its folder, if it has them, so that edits keep their layout. */
  readonly documents?: Texts;
  readonly title: string;
  readonly source: MovieSource;
  /** Windows of its own, which come first. */
  readonly panels?: Panels;
}

export interface ScriptLine {
  readonly file: string;
  readonly line: number;
}

/** Typing is compiled once it has paused for this long. */
const settleMs = 450;

const narrow = matchMedia("(width < 900px)");
const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", ({ matches }) => setterOf(isNarrow)(matches));

/** What the panels of one study page share. */
export class Study {
  readonly session: Session;
  readonly bench: Workbench;
  readonly course: Course | undefined;
  /** Gives the movie the keys. The stage sets it. */
  focusStage = (): void => undefined;
  readonly tab = signal(new URLSearchParams(location.search).get("tab") ?? "");
  readonly sideTab = signal("");
  readonly file: Signal<string>;
  /** The line that a link on the page last led to. */
  readonly soughtLine = signal<ScriptLine | undefined>(undefined);
  /** The window beside a lesson's step that builds the movie. */
  readonly lessonTab = signal("");
  readonly isStageLarge = signal(false);
  readonly breakpoints = signal<readonly ScriptLine[]>([]);
  /** The messages, in lower case, whose handlers it halts before. */
  readonly messageBreaks = signal<readonly string[]>([]);
  /** What ran between the last two refreshes of the page. */
  linesRun: ReadonlyMap<string, ReadonlySet<number>> = new Map();
  /** The scripts that have been typed in here, and are still to be saved to the folder. */
  readonly #typed = new Set<string>();
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly subject: Subject,
    readonly identity: string,
    readonly project: Project,
    readonly editor: Editor,
  ) {
    this.session = new Session(this.project.movie.value, { seed: randomSeed(), inputs: [] });
    this.bench = new Workbench(project, this.session, editor);
    this.file = signal(this.project.scripts[0]?.file ?? "");
    this.session.breaksAt = (occurrence): boolean => this.#breaksAt(occurrence);
    effect(() => {
      const compiled = this.project.movie.value;
      if (compiled !== this.session.movie) untracked(() => this.session.replaceMovie(compiled));
    });
    this.course = subject.lesson && new Course(subject.lesson, keptProgress(subject.name, subject.lesson), this);
    // Another tab can make an edit too.
    let applied = this.project.edits.kept.peek();
    this.project.edits.kept.subscribe((edits) => {
      clearTimeout(this.#settling);
      if (edits !== applied) this.#settling = setTimeout(() => this.applyEdits(), settleMs);
      applied = edits;
    });
    let seen: unknown;
    effect(() => {
      this.session.revision.value;
      const { halt, failure } = this.session.run;
      const here = (halt ?? failure) !== seen && this.currentLine;
      seen = halt ?? failure;
      if (here && !this.#settling) this.file.value = here.file;
    });
  }

  /** The chosen script, unless an edit has taken that away. */
  get shownFile(): string {
    const { scripts } = this.project;
    return (scripts.find(({ file }) => file === this.file.value) ?? scripts[0])?.file ?? "";
  }

  /** The line that the movie has halted before, or failed at. */
  get currentLine(): ScriptLine | undefined {
    const { halt, failure } = this.session.run;
    const occurrence = halt?.occurrence;
    if (occurrence?.kind === "line") return occurrence;
    if (occurrence?.kind !== "event") return (halt ?? failure)?.places[0];
    const { folder, movie } = this.project.studied(this.session.player.movie);
    const named = this.project.scripts.filter(({ name, file }) => (name || file) === occurrence.script);
    const file = (
      named.find((each) => each.file.startsWith(folder) && movie.scripts.has(each.file.slice(folder.length))) ??
      named[0]
    )?.file;
    const lines = file === undefined ? [] : this.project.textOf(file).toLowerCase().split("\n");
    const name = occurrence.event.toLowerCase();
    const index = lines.findIndex(
      (text) => /^\s*(?:on\s+|static\s+|\*)*(\w+)(?:\(.*\{|\b(?<=on\s+\w+))/.exec(text)?.[1] === name,
    );
    return file !== undefined && index >= 0 ? { file, line: index + 1 } : undefined;
  }

  #breaksAt(occurrence: Occurrence): boolean {
    if (occurrence.kind === "event") return this.messageBreaks.peek().includes(occurrence.event.toLowerCase());
    return (
      occurrence.kind === "line" &&
      this.breakpoints.peek().some(({ file, line }) => line === occurrence.line && file === occurrence.file)
    );
  }

  toggleBreakpoint(file: string, clicked: number): void {
    const line = stoppingLine(this.project.textOf(file), clicked);
    const isHere = (each: ScriptLine): boolean => each.file === file && (each.line === line || each.line === clicked);
    const all = this.breakpoints.value;
    if (all.some(isHere)) this.breakpoints.value = all.filter((each) => !isHere(each));
    else if (line !== undefined) this.breakpoints.value = [...all, { file, line }];
  }

  /** Takes what has been typed for a script. It is compiled, and saved to the folder, once the typing has paused. */
  type(file: string, text: string): void {
    if (this.editor.store.isFolder) this.#typed.add(file);
    this.project.edit(file, text);
  }

  /** Whether an edit of a script is still to go to the folder by itself. */
  isBeingSaved(file: string): boolean {
    return this.#typed.has(file);
  }

  applyEdits(): void {
    this.project.apply();
    for (const file of this.#typed) {
      if (this.project.errors.value.some((error) => error.file === file)) continue;
      this.#typed.delete(file);
      this.editor.saveScript(file);
    }
    clearTimeout(this.#settling);
    this.#settling = undefined;
    // An edit can leave a breakpoint on a line where nothing runs.
    this.breakpoints.value = this.breakpoints.value.map(({ file, line }) => {
      const isBroken = this.project.errors.value.some((error) => error.file === file);
      return { file, line: (!isBroken && stoppingLine(this.project.textOf(file), line)) || line };
    });
  }

  restart(): void {
    this.session.load({ seed: randomSeed(), inputs: [] });
    this.session.play();
  }

  /** Shows what has happened while the movie played. */
  refresh(): void {
    this.linesRun = this.session.linesRun;
    this.session.linesRun = new Map();
    this.session.revision.value++;
  }

  showScript(file: string, line?: number): void {
    this.soughtLine.value = line === undefined ? undefined : { file, line };
    this.file.value = file;
    this.showWindow("Scripts");
  }

  /** A step that builds the movie has these windows beside it, so that it stays in sight. */
  showWindow(name: "Scripts" | "Score" | "Cast"): void {
    const isInLesson = this.course?.step.window && ["", "Lesson"].includes(this.tab.value);
    (isInLesson ? this.lessonTab : this.tab).value = name;
  }

  showSpan(cell: Cell): void {
    this.bench.pickSpan(cell);
    this.showWindow("Score");
  }

  showMember({ library, number }: Slot): void {
    this.bench.member.value = { library, number };
    this.showWindow("Cast");
  }

  showSprite(): void {
    (this.hasOneWindow ? this.tab : this.sideTab).value = "Sprite";
  }

  /** Enter on the stage leads to the Sprite window's controls, once they are drawn, and Escape leads back. */
  focusSprite(): void {
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".inspector select")?.focus());
  }

  focusArranger(): void {
    document.querySelector<HTMLElement>(".picker")?.focus();
  }

  /** Where there is no room under the stage, the windows that would be there join the others. */
  get hasOneWindow(): boolean {
    return isNarrow.value || this.isStageLarge.value;
  }
}

function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 0x7ffffffe);
}

/** Makes a component follow the movie. */
export function useSession({ session }: Study): Session {
  session.revision.value;
  return session;
}

export interface PanelProps {
  readonly study: Study;
}

export type Panels = Readonly<Record<string, (props: PanelProps) => JSX.Element>>;

export function setterOf<T>(target: Signal<T>): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}
