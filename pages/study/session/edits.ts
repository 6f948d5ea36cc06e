import { type Signal, signal } from "@preact/signals";
import type { Texts } from "../material.ts";

/** An edit of a script that the movie has since changed, or no longer has. */
export interface EarlierEdit {
  readonly key: string;
  readonly file: string;
  readonly text: string;
}

export interface KeptEdits {
  readonly own: Signal<Texts>;
  /** What an earlier release kept under the movie's name, and which may be another game's. */
  readonly unclaimed?: Signal<Texts>;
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

function change(kept: Signal<Texts>, changes: Readonly<Record<string, string | undefined>>): void {
  if (Object.entries(changes).every(([key, text]) => kept.value[key] === text)) return;
  const entries = Object.entries({ ...kept.value, ...changes });
  kept.value = Object.fromEntries(entries.flatMap(([key, text]) => (text === undefined ? [] : [[key, text]])));
}

/** The whole text of each script that the visitor has changed, and that is not in the movie's folder. */
export class Edits {
  readonly kept: Signal<Texts>;
  readonly #unclaimed: Signal<Texts>;
  readonly #keys = new Map<string, { readonly original: string; readonly key: string }>();

  constructor(
    private readonly originalOf: (file: string) => string | undefined,
    { own, unclaimed = signal({}) }: KeptEdits = { own: signal({}) },
  ) {
    [this.kept, this.#unclaimed] = [own, unclaimed];
  }

  get earlier(): EarlierEdit[] {
    return Object.entries({ ...this.#unclaimed.value, ...this.kept.value })
      .map(([key, text]) => ({ key, file: key.slice(key.indexOf(" ") + 1), text }))
      .filter(({ key, file }) => this.#keyOf(file) !== key);
  }

  textOf(file: string): string | undefined {
    return this.kept.value[this.#keyOf(file) ?? ""];
  }

  /** With no text, the script is as the movie has it. The text of a script that has gone is set aside. */
  set(file: string, text: string | undefined): void {
    change(this.kept, { [this.#keyOf(file) ?? editKey("gone", file)]: text });
  }

  /** Puts an earlier edit in force. An edit that it replaces is set aside in its turn. */
  restore(edit: EarlierEdit): void {
    const { file, text } = edit;
    const [key, replaced] = [this.#keyOf(file), this.textOf(file)];
    if (key === undefined) return;
    change(this.kept, {
      ...(replaced !== undefined && { [editKey(`replaced-${fingerprint(replaced)}`, file)]: replaced }),
      [key]: text,
    });
    this.discard(edit);
  }

  discard({ key }: EarlierEdit): void {
    change(Object.hasOwn(this.kept.value, key) ? this.kept : this.#unclaimed, { [key]: undefined });
  }

  #keyOf(file: string): string | undefined {
    const original = this.originalOf(file);
    if (original === undefined) return undefined;
    if (this.#keys.get(file)?.original !== original)
      this.#keys.set(file, { original, key: editKey(fingerprint(original), file) });
    return this.#keys.get(file)?.key;
  }
}
