import type { Signal } from "@preact/signals";
import { Stored } from "../../runtime/web/stored.ts";
import { isString, storageFailed, storedSignal } from "../parts/stored-signal.ts";
import type { Texts } from "./material.ts";
import { editKey, fingerprint } from "./session/edits.ts";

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

/** A movie's edits on this device. Version 0.1.0 kept them apart for each state of all its scripts, and those are moved in. */
export function keptEdits(name: string, texts: Texts): Signal<Texts> {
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
