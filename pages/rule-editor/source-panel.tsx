import { javascript } from "@codemirror/lang-javascript";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CodeEditor } from "../parts/code-editor.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { CheatSheet } from "./cheat-sheet.tsx";
import { plainColumns, ruleColumns } from "./columns.ts";
import type { Draft, Reading } from "./draft.ts";
import { Expansion } from "./expansion.tsx";

interface SourcePanelProps {
  readonly draft: Draft;
  readonly reading: Reading;
  readonly edit: (changes: Partial<Draft>) => void;
}

const TABS = ["Rules", "Grid", "Pictures and sound", "Expanded", "Help"] as const;
const SHOWN_FAULTS = 4;

export function SourcePanel({ draft, reading: { faults }, edit }: SourcePanelProps): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Rules");
  const key = `${draft.id} ${tab}`;
  const listed = [
    ...faults.rules.map((fault) => ({ ...fault, part: "Rules" })),
    ...faults.grid.map((fault) => ({ ...fault, part: "Grid" })),
    ...faults.settings.map((fault) => ({ ...fault, part: "Pictures and sound" })),
  ].sort((a, b) => Number(a.severity === "warning") - Number(b.severity === "warning"));
  return (
    <section class="panel source" aria-label="Source" data-tab={tab}>
      <Tabs label="Parts of the game" names={TABS} chosen={tab} choose={setTab}>
        {tab === "Rules" && (
          <CodeEditor
            key={key}
            memory={key}
            label="Rules"
            text={draft.rules}
            onChange={(rules) => edit({ rules })}
            faults={faults.rules}
            extensions={ruleColumns}
          />
        )}
        {tab === "Grid" && (
          <CodeEditor
            key={key}
            memory={key}
            label="Starting grid, 16 by 16"
            text={draft.grid}
            onChange={(grid) => edit({ grid })}
            faults={faults.grid}
            extensions={plainColumns}
          />
        )}
        {tab === "Pictures and sound" && (
          <CodeEditor
            key={key}
            memory={key}
            label="Pictures and sound"
            text={draft.settings}
            onChange={(settings) => edit({ settings })}
            faults={faults.settings}
            extensions={[javascript(), plainColumns]}
          />
        )}
        {tab === "Expanded" && <Expansion rules={draft.rules} />}
        {tab === "Help" && <CheatSheet />}
      </Tabs>
      <div class="faults" role="status" aria-label="Mistakes">
        {listed.slice(0, SHOWN_FAULTS).map(({ part, line, message, severity }, index) => (
          <p key={index} class={severity ?? "bad"}>
            {part}, line {line}: {message}
          </p>
        ))}
        {listed.length > SHOWN_FAULTS && <p>And {listed.length - SHOWN_FAULTS} more.</p>}
      </div>
    </section>
  );
}
