import type { Stage } from "exitframe/web";
import { download } from "../../parts/download.ts";
import { button, make } from "../dom.ts";
import { formatSaves, readSaves } from "./saves-file.ts";

/** Export, Import and Clear. Whatever would lose saves asks first. */
export function savesPanel(stage: Stage): HTMLElement {
  const status = make("p", { role: "status" });
  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  const exporter = button("Export saves", () => {
    const saves = { movie: stage.saves?.name ?? "", title: stage.label, values: stage.saves?.all() ?? {} };
    download(`${stage.label}-saves.json`, formatSaves(saves));
  });
  const clearer = button("Clear saves", () =>
    ask("Clear all that this game has saved, and restart it?", "Clear", () => replace({}, "The saves are cleared.")),
  );
  const hasSaves = (): boolean => Object.keys(stage.saves?.all() ?? {}).length > 0;

  function say(text = hasSaves() ? "They are kept in this browser." : "This game has saved nothing here."): void {
    exporter.disabled = clearer.disabled = !hasSaves();
    status.replaceChildren(text);
  }

  function ask(question: string, answer: string, action: () => void): void {
    const cancel = button("Cancel", () => say());
    status.replaceChildren(question, make("span", { className: "row" }, button(answer, action, "primary"), cancel));
    cancel.focus();
  }

  function replace(values: Record<string, string>, success: string): void {
    // A game that saves as it stops must do so first, or it would write over the new ones.
    stage.stop();
    const isKept = stage.saves?.replace(values);
    stage.restart();
    say(isKept ? success : "This browser has no room for that, or does not allow it. The saves are as they were.");
  }

  async function take(file: File): Promise<void> {
    const { movie, title, values } = await readSaves(file);
    const put = (): void => replace(values, "The saves are imported, and the game has restarted.");
    if (movie !== stage.saves?.name)
      ask(`Those saves are from "${title}", which may be another game. Use them in place of these?`, "Replace", put);
    else if (hasSaves()) ask("Use those saves in place of the ones that are here?", "Replace", put);
    else put();
  }

  picker.onchange = (): void => {
    const [file] = picker.files ?? [];
    if (file) take(file).catch((error: Error) => say(error.message));
    picker.value = "";
  };
  say();
  const importer = button("Import saves", () => picker.click());
  return make(
    "fieldset",
    { className: "saves" },
    make("legend", {}, "Saves"),
    make("div", { className: "row" }, exporter, importer, clearer, picker),
    status,
  );
}
