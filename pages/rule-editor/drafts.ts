import { isString, storedSignal } from "../parts/stored-signal.ts";
import type { Draft } from "./draft.ts";

const FIELDS = ["id", "title", "rules", "grid", "settings"] as const;

/** The drafts on this device, the latest first. */
export const drafts = storedSignal<readonly Draft[]>(
  "rule-drafts",
  1,
  [],
  (value) => Array.isArray(value) && value.every((draft) => FIELDS.every((field) => isString(draft?.[field]))),
);

export function saveDraft(draft: Draft): void {
  drafts.value = [{ ...draft, changedAt: Date.now() }, ...drafts.value.filter(({ id }) => id !== draft.id)];
}

export function deleteDraft({ id }: Draft): void {
  drafts.value = drafts.value.filter((other) => other.id !== id);
}
