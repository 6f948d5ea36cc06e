import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { Movie } from "exitframe";
import type { MovieSource } from "exitframe/web";
import type { JSX } from "preact";
import { keptEdits } from "./kept-edits.ts";
import { Course } from "./lesson/course.ts";
import { keptProgress } from "./lesson/progress.ts";
import type { Material } from "./material.ts";
import { Project } from "./session/project.ts";
import type { Occurrence } from "./session/run.ts";
import { Session } from "./session/session.ts";
import { stoppingLine } from "./session/stopping-line.ts";

/** A movie to study, from the site or from memory. */
export interface Subject extends Material {
  /** Edits are kept under this. */
  readonly name: string;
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

/** What the panels of one study page share. */
export class Study {
  readonly project: Project;
  readonly session: Session;
  readonly course: Course | undefined;
  /** Gives the movie the keys. The stage sets it. */
  focusStage = (): void => undefined;
  readonly tab = signal(new URLSearchParams(location.search).get("tab") ?? "");
  readonly sideTab = signal("");
  readonly file: Signal<string>;
  /** The line that a link on the page last led to. */
  readonly soughtLine = signal<ScriptLine | undefined>(undefined);
  readonly pickedSprite = signal<number | undefined>(undefined);
  readonly breakpoints = signal<readonly ScriptLine[]>([]);
  /** The messages, in lower case, whose handlers it halts before. */
  readonly messageBreaks = signal<readonly string[]>([]);
  /** What ran between the last two refreshes of the page. */
  linesRun: ReadonlyMap<string, ReadonlySet<number>> = new Map();
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly subject: Subject,
    movie: Movie,
  ) {
    this.project = new Project(movie, subject.texts, keptEdits(subject.name, subject.texts));
    this.session = new Session(this.project.movie.value, { seed: randomSeed(), inputs: [] });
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

  /** The line that the movie has halted before, or failed at. */
  get currentLine(): ScriptLine | undefined {
    const { halt, failure } = this.session.run;
    const occurrence = halt?.occurrence;
    if (occurrence?.kind === "line") return occurrence;
    if (occurrence?.kind !== "event") return (halt ?? failure)?.places[0];
    const file = this.project.scripts.find(({ name, file }) => (name || file) === occurrence.script)?.file;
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

  applyEdits(): void {
    clearTimeout(this.#settling);
    this.project.apply();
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
    this.tab.value = "Scripts";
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
