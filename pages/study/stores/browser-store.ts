/** Where there is no folder to write to, the files that edits have changed or added are kept in the browser. */
import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";
import type { Content } from "../../../editing/edit.ts";
import type { FileChange } from "../../../editing/files/edited-folder.ts";
import { storageFailed } from "../../parts/stored-signal.ts";
import type { Store } from "../session/editor.ts";
import { fingerprint } from "../session/edits.ts";

export type Files = ReadonlyMap<string, Content>;

const FORMAT = 1;

interface Kept {
  readonly format: number;
  /** By the version of the movie that they were made to, so that they are never laid over another. */
  readonly versions: Readonly<Record<string, { readonly stamp: number; readonly files: Files }>>;
}

class Outdated extends Error {}

export class BrowserStore implements Store {
  readonly isFolder = false;
  /** What was changed in other versions of the movie, by version. */
  readonly earlier = signal<readonly (readonly [version: string, files: Files])[]>([]);
  /** Hears of all the changed files, when another tab has changed them. */
  onChange = (_files: Files): unknown => undefined;
  readonly #key: string;
  readonly #tabs: BroadcastChannel;
  #version = "";
  #base: Files = new Map();
  #files: Files = new Map();
  #stamp: number | undefined;

  constructor(identity: string) {
    this.#key = `exitframe:study:files:${identity}`;
    this.#tabs = new BroadcastChannel(this.#key);
    this.#tabs.onmessage = (): unknown => this.#follow();
  }

  /** Gives the files that were changed, of a movie whose own are `base`. */
  open(base: Files): Promise<Files> {
    this.#base = base;
    this.#version = fingerprint(JSON.stringify([...base].filter(([path]) => /\.json$/i.test(path))));
    return this.#read();
  }

  async write(changes: readonly FileChange[]): Promise<void> {
    const files = new Map(this.#files);
    for (const { path, after } of changes) {
      if (after === undefined || after === this.#base.get(path)) files.delete(path);
      else files.set(path, after);
    }
    const stamp = Math.random();
    try {
      await this.#change((versions) => {
        if (versions[this.#version]?.stamp !== this.#stamp)
          throw new Outdated("Another tab has just edited this movie.");
        return { ...versions, [this.#version]: { stamp, files } };
      });
      this.#stamp = stamp;
    } catch (error) {
      if (error instanceof Outdated) {
        setTimeout(() => this.#follow());
        throw error;
      }
      // The edit stands for as long as the page does, and can be downloaded.
      storageFailed.value = true;
    }
    this.#files = files;
  }

  async discard(version: string): Promise<void> {
    this.earlier.value = this.earlier.value.filter(([each]) => each !== version);
    await this.#change(({ [version]: _, ...others }) => others);
  }

  async #change(change: (versions: Kept["versions"]) => Kept["versions"]): Promise<void> {
    await update<Kept>(this.#key, ({ format, versions } = { format: FORMAT, versions: {} }) => {
      if (format !== FORMAT) throw new Error("What a newer version wrote is left for it.");
      return { format, versions: change(versions) };
    });
    this.#tabs.postMessage("changed");
  }

  async #follow(): Promise<void> {
    const stamp = this.#stamp;
    const files = await this.#read();
    if (stamp !== this.#stamp) await this.onChange(files);
  }

  async #read(): Promise<Files> {
    try {
      const kept = await get<Kept>(this.#key);
      const { [this.#version]: own, ...others } = kept?.format === FORMAT ? kept.versions : {};
      [this.#files, this.#stamp] = [own?.files ?? new Map(), own?.stamp];
      this.earlier.value = Object.entries(others).flatMap(([version, { files }]) =>
        files.size > 0 ? [[version, files] as const] : [],
      );
    } catch {
      // Storage that is blocked reads as empty.
    }
    return this.#files;
  }
}
