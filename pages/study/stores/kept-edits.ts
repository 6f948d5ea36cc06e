import type { Signal } from "@preact/signals";
import { Stored } from "../../../runtime/web/stored.ts";
import { isString, storageFailed, storedSignal } from "../../parts/stored-signal.ts";
import type { Texts } from "../material.ts";
import { editKey, fingerprint, type KeptEdits } from "../session/edits.ts";

function isTexts(value: unknown): value is Texts {
  return typeof value === "object" && value !== null && Object.values(value).every(isString);
}

function storedNames(): string[] {
  try {
    return Object.keys(localStorage).map((key) => key.replace(/^exitframe:/, ""));
  } catch {
    return [];
  }
}

/** Edits under a movie's name. Before that, they were kept apart for each state of all its scripts, and those are moved in. */
function editsByName(name: string, texts: Texts): Signal<Texts> {
  const kept = storedSignal<Texts>(`study:script-edits:${name}`, 1, {}, isTexts);
  const prefix = `study:edits:${name}:`;
  for (const old of storedNames()) {
    const state = old.slice(prefix.length);
    const edits = old.startsWith(prefix) && /^\w+$/.test(state) && new Stored(old, 1, isTexts).read();
    if (!edits) continue;
    const isCurrent = state === fingerprint(JSON.stringify(texts));
    const keyOf = (file: string): string => editKey(isCurrent ? fingerprint(texts[file] ?? "") : `old-${state}`, file);
    kept.value = {
      ...Object.fromEntries(Object.entries(edits).map(([file, text]) => [keyOf(file), text])),
      ...kept.value,
    };
    if (!storageFailed.value) localStorage.removeItem(`exitframe:${old}`);
  }
  return kept;
}

/** A movie's edits on this device. Those that were kept under its name become its own if they were made to its scripts. */
export function keptEdits(identity: string, name: string, texts: Texts): KeptEdits {
  const own = storedSignal<Texts>(`study:scripts:${identity}`, 1, {}, isTexts);
  const unclaimed = editsByName(name, texts);
  const entries = Object.entries(unclaimed.value);
  const isOwn = ([key]: [string, string]): boolean => {
    const file = key.slice(key.indexOf(" ") + 1);
    return Object.hasOwn(texts, file) && key === editKey(fingerprint(texts[file] as string), file);
  };
  if (entries.some(isOwn)) {
    const renamed = ([key, text]: [string, string]): [string, string] => [
      (own.value[key] ?? text) === text ? key : `by-name-${key}`,
      text,
    ];
    own.value = { ...own.value, ...Object.fromEntries(entries.filter(isOwn).map(renamed)) };
    if (!storageFailed.value) unclaimed.value = Object.fromEntries(entries.filter((entry) => !isOwn(entry)));
  }
  return { own, unclaimed };
}
