import type { Input } from "../player/input/input.ts";

const NAMED: Readonly<Record<string, string>> = { deleteContentBackward: "backspace", insertLineBreak: "return" };

/** Turns what a phone's keyboard puts in a text box into keys. The box's `dataset.composing` is set in mid-word. */
export function listenToTyping(box: HTMLTextAreaElement, send: (input: Input) => void): void {
  /** Android's keyboards offer the whole word again at each letter, and cannot be refused. */
  let word: string[] = [];
  const press = (key: string): void => send({ kind: "key", key: key === "\n" ? "return" : key });
  box.addEventListener("compositionstart", ({ data }) => {
    word = [...data];
    box.dataset.composing = "true";
  });
  box.addEventListener("compositionend", () => delete box.dataset.composing);
  box.onbeforeinput = (event): void => {
    event.preventDefault();
    const typed = [...(event.data ?? "")];
    const named = NAMED[event.inputType];
    if (event.inputType === "insertCompositionText") {
      const changed = word.findIndex((letter, at) => letter !== typed[at]);
      const kept = changed < 0 ? word.length : changed;
      for (const key of [...word.slice(kept).fill("backspace"), ...typed.slice(kept)]) press(key);
      word = typed;
    } else if (event.inputType !== "insertFromComposition") {
      for (const key of named ? [named] : typed) press(key);
    }
  };
}
