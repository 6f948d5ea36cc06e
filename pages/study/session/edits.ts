import { type Signal, signal } from "@preact/signals";
import type { Texts } from "../material.ts";

/** An edit of a script that the movie has since changed, or no longer has. */
export interface EarlierEdit {
  readonly key: string;
  readonly file: string;
  readonly text: string;
}

export function fingerprint(text: string): string {
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  return (hash >>> 0).toString(36);
}

/** An edit is kept under its file and the version that it was made to, so it is never laid over any other. */
export function editKey(version: string, file: string): string {
  return `${version} ${file}`;
}

/** The whole text of each script that the visitor has changed. */
export class Edits {
  readonly #keys: ReadonlyMap<string, string>;

  constructor(
    private readonly originals: Texts,
    readonly kept: Signal<Texts> = signal({}),
  ) {
    this.#keys = new Map(Object.entries(originals).map(([file, text]) => [file, editKey(fingerprint(text), file)]));
  }

  get earlier(): EarlierEdit[] {
    return Object.entries(this.kept.value)
      .map(([key, text]) => ({ key, file: key.slice(key.indexOf(" ") + 1), text }))
      .filter(({ key, file }) => this.#keys.get(file) !== key);
  }

  textOf(file: string): string | undefined {
    return this.kept.value[this.#keys.get(file) ?? ""];
  }

  /** With no text, the script is as the movie has it. */
  set(file: string, text: string | undefined): void {
    const key = this.#keys.get(file);
    if (key !== undefined && text !== this.textOf(file)) this.#keep({ [key]: text });
  }

  /** Puts an earlier edit in force. An edit that it replaces is set aside in its turn. */
  restore({ key, file, text }: EarlierEdit): void {
    if (!Object.hasOwn(this.originals, file)) return;
    const replaced = this.textOf(file);
    this.#keep({
      [key]: undefined,
      ...(replaced !== undefined && { [editKey(`replaced-${fingerprint(replaced)}`, file)]: replaced }),
      [this.#keys.get(file) as string]: text,
    });
  }

  discard({ key }: EarlierEdit): void {
    this.#keep({ [key]: undefined });
  }

  #keep(changes: Readonly<Record<string, string | undefined>>): void {
    const entries = Object.entries({ ...this.kept.value, ...changes });
    this.kept.value = Object.fromEntries(entries.flatMap(([key, text]) => (text === undefined ? [] : [[key, text]])));
  }
}
