import { batch, signal } from "@preact/signals";
import { type Content, EditError, type Operation } from "../../../editing/edit.ts";
import type { FileChange, History, Step } from "../../../editing/files/edited-folder.ts";
import type { Project } from "./project.ts";

/** Where edits go: the movie's folder, or the browser. */
export interface Store {
  readonly isFolder: boolean;
  /** Rejects with the reason, if it kept none of them. With `needsBuild`, the page is built again and reloaded. */
  write(files: readonly FileChange[], needsBuild: boolean): Promise<void>;
}

export interface Note {
  readonly text: string;
  readonly isBad?: boolean;
}

/** A step that the page shows and the store has yet to take, with how things stood before it. */
interface Unsaved {
  readonly step: Step;
  readonly needsBuild: boolean;
  readonly files: ReadonlyMap<string, Content>;
  readonly history: History;
  /** The script that was typed in, if that is what it saves. */
  readonly typed?: string;
}

/** Makes, undoes and keeps edits. Each shows at once, and is taken back if the store refuses it. */
export class Editor {
  readonly note = signal<Note | undefined>(undefined);
  readonly history = signal<History>({ done: [], undone: [] });
  readonly isSaving = signal(false);
  readonly #unsaved: Unsaved[] = [];
  #saving = Promise.resolve();

  constructor(
    private readonly project: Project,
    readonly store: Store,
  ) {}

  /** Settles when the store has taken or refused every edit so far. */
  get saved(): Promise<void> {
    return this.#saving;
  }

  /** Edits the movie that is in `folder`. Says whether it could. */
  edit(operation: Operation, movie = this.project.first): boolean {
    return this.#attempt(() => this.#do(this.project.folder.stepFor(movie.folder, operation(movie.movie.data))));
  }

  undo(): void {
    this.#attempt(() => this.project.folder.undo(), "Undid");
  }

  redo(): void {
    this.#attempt(() => this.project.folder.redo(), "Redid");
  }

  /** Gives the folder these files in place of all that it had changed. It can be undone. */
  replaceChanges(label: string, changed: ReadonlyMap<string, Content>): boolean {
    const { folder, base } = this.project;
    const paths = [...new Set([...folder.files.keys(), ...changed.keys()])];
    const contents = paths.map((path) => [path, changed.get(path) ?? base.get(path)] as const);
    return this.#attempt(() => this.#do(folder.stepTo(label, contents)));
  }

  /** Moves a script's edit from the browser to the movie's folder, unless it has an error. */
  saveScript(file: string): void {
    const { project } = this;
    const text = project.edits.textOf(file);
    if (text === undefined || project.errors.value.some((error) => error.file === file)) return;
    const save = (): Step | undefined => {
      project.edits.set(file, undefined);
      return this.#do(project.folder.stepForScript(`edit ${project.titleOf(file)}`, file, text), true);
    };
    this.#attempt(save, undefined, file);
  }

  /** Takes files and a history from elsewhere: another tab, or this page before it reloaded. */
  adopt(files: ReadonlyMap<string, Content>, history?: History): void {
    this.project.folder.restore(files, history);
    this.#show();
  }

  #do(step: Step, joins = false): Step | undefined {
    if (step.files.length === 0) return undefined;
    this.project.folder.do(step, joins);
    return step;
  }

  #show(): void {
    this.project.apply();
    this.history.value = this.project.folder.history;
  }

  #attempt(change: () => Step | undefined, verb?: string, typed?: string): boolean {
    const { folder, first } = this.project;
    const { files, history } = folder;
    return batch(() => {
      try {
        const step = change();
        this.note.value = verb && step ? { text: `${verb}: ${step.label}.` } : undefined;
        this.#show();
        if (step) this.#save({ step, files, history, typed, needsBuild: first.all.some((each) => each.lacksFiles) });
        return true;
      } catch (error) {
        if (!(error instanceof EditError)) throw error;
        this.note.value = { text: error.message, isBad: true };
        this.history.value = folder.history;
        return false;
      }
    });
  }

  #save(unsaved: Unsaved): void {
    this.#unsaved.push(unsaved);
    this.isSaving.value = true;
    this.#saving = this.#saving.then(async () => {
      if (this.#unsaved[0] !== unsaved) return;
      try {
        await this.store.write(unsaved.step.files, unsaved.needsBuild);
        this.#unsaved.shift();
      } catch (error) {
        this.#takeBack(unsaved, (error as Error).message);
      }
      this.isSaving.value = this.#unsaved.length > 0;
    });
  }

  /** The later steps were made on top of it, so they go too. What was typed goes back to the browser. */
  #takeBack({ files, history, step }: Unsaved, reason: string): void {
    const { project } = this;
    const typed = new Set(this.#unsaved.splice(0).flatMap(({ typed }) => typed ?? []));
    const texts = [...typed].map((file) => [file, project.textOf(file)] as const);
    batch(() => {
      for (const file of typed) project.edits.set(file, undefined);
      project.folder.restore(files, history);
      for (const [file, text] of texts) project.edit(file, text);
      this.#show();
      const outcome = typed.size > 0 ? "What you typed is kept in this browser." : `Not saved: ${step.label}.`;
      this.note.value = { text: `${reason} ${outcome}`, isBad: true };
    });
  }
}
