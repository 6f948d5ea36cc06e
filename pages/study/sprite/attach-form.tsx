import type { MemberData } from "exitframe";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CastIndex } from "../../../editing/cast-index.ts";
import { attachBehavior, attachNewBehavior } from "../../../editing/operations/behaviors.ts";
import { freeName } from "../../../editing/operations/members.ts";
import type { Cell } from "../../../editing/score-index.ts";
import { ChoiceField, Labelled, slotOfKey, useMemberOptions } from "../panels/fields.tsx";
import { type Language, STARTERS, STOCK_NAMES, stockText, typeScriptStarter } from "../stock.ts";
import type { PanelProps, Study } from "../study.ts";

const isBehavior = ({ type }: MemberData): boolean => type === "behavior";

/** The page compiles only Lingo. TypeScript is built by `play`, and so needs a folder. */
function takesTypeScript({ editor, project }: Study): boolean {
  return editor.store.isFolder && project.scripts.some(({ isLingo }) => !isLingo);
}

/** `choice` is a slot's key, "new" with a language, or "stock" with a name. */
function attach(study: Study, cells: readonly Cell[], choice: string, typed: string): boolean {
  const { bench, project, editor } = study;
  const [, source, rest = ""] = /^(new|stock) (.*)/.exec(choice) ?? [];
  if (!source) return bench.edit((data) => attachBehavior(data, cells, slotOfKey(choice)));
  const { folder } = bench.studied;
  const isFrameScript = cells[0]?.channel === 0;
  const language = (source === "new" ? rest : takesTypeScript(study) ? "ts" : "ls") as Language;
  const copied = source === "stock" && CastIndex.of(bench.data).find(rest);
  if (copied && isBehavior(copied.data)) return bench.edit((data) => attachBehavior(data, cells, copied));
  const name = source === "new" && typed.trim() ? typed : freeName(bench.data, source === "new" ? "Behaviour" : rest);
  const starter =
    language === "ts" ? typeScriptStarter(name, isFrameScript) : STARTERS[isFrameScript ? "frame" : "behavior"];
  const file = project.folder.freePath(folder, "scripts/", name, language);
  const script = { name, file, text: source === "new" ? starter : stockText(rest, language) };
  if (!bench.edit((data) => attachNewBehavior(data, cells, script))) return false;
  if (language === "ts")
    editor.note.value = { text: `${file} is in the folder, for your own editor. It plays once it is built.` };
  else if (source === "new") study.showScript(folder + file);
  return true;
}

/** Attaches a behaviour of the cast's, one of the stock library's, or a new one. */
export function AttachForm({ study, cells }: PanelProps & { readonly cells: readonly Cell[] }): JSX.Element {
  const [choice, setChoice] = useState("new ls");
  const [name, setName] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    if (attach(study, cells, choice, name)) setName("");
  };
  return (
    <form class="form attach" onSubmit={submit}>
      <ChoiceField label="Behaviour" value={choice} onChange={setChoice}>
        <option value="new ls">New, in Lingo</option>
        {takesTypeScript(study) && <option value="new ts">New, in TypeScript</option>}
        {useMemberOptions(study.bench.data, isBehavior)}
        <optgroup label="Stock library">
          {STOCK_NAMES.map((each) => (
            <option key={each} value={`stock ${each}`}>
              {each}
            </option>
          ))}
        </optgroup>
      </ChoiceField>
      {choice.startsWith("new") && (
        <Labelled label="Its name">
          <input type="text" autocomplete="off" value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </Labelled>
      )}
      <button type="submit">Attach</button>
    </form>
  );
}
