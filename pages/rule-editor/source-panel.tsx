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

export function SourcePanel({ draft, reading: { game, faults }, edit }: SourcePanelProps): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Rules");
  const key = `${draft.id} ${tab}`;
  const listed = [
    ...faults.rules.map(({ line, message }) => `Rules, line ${line}: ${message}`),
    ...faults.settings.map(({ line, message }) => `Pictures and sound, line ${line}: ${message}`),
  ];
  return (
    <section class="panel source" aria-label="Source" data-tab={tab}>
      <Tabs label="Parts of the game" names={TABS} chosen={tab} choose={setTab}>
        {tab === "Rules" && (
          <CodeEditor
            key={key}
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
            label="Starting grid, 16 by 16"
            text={draft.grid}
            onChange={(grid) => edit({ grid })}
            extensions={plainColumns}
          />
        )}
        {tab === "Pictures and sound" && (
          <CodeEditor
            key={key}
            label="Pictures and sound"
            text={draft.settings}
            onChange={(settings) => edit({ settings })}
            faults={faults.settings}
            extensions={[javascript(), plainColumns]}
          />
        )}
        {tab === "Expanded" && <Expansion rules={game?.rules ?? ""} />}
        {tab === "Help" && <CheatSheet />}
      </Tabs>
      <div class="faults bad" role="status" aria-label="Mistakes">
        {listed.slice(0, SHOWN_FAULTS).map((fault, index) => (
          <p key={index}>{fault}</p>
        ))}
        {listed.length > SHOWN_FAULTS && <p>And {listed.length - SHOWN_FAULTS} more.</p>}
      </div>
    </section>
  );
}
