import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Tabs } from "../../parts/tabs.tsx";
import { type PanelProps, type Panels, setterOf } from "../study.ts";

interface WindowProps extends PanelProps {
  readonly label: string;
  readonly panels: Panels;
  readonly chosen: Signal<string>;
}

export function TabbedWindow({ study, label, panels, chosen }: WindowProps): JSX.Element {
  const names = Object.keys(panels);
  const name = names.includes(chosen.value) ? chosen.value : (names[0] as string);
  const Panel = panels[name] as Panels[string];
  return (
    <section class="panel" aria-label={label}>
      <Tabs label={label} names={names} chosen={name} choose={setterOf(chosen)}>
        <Panel study={study} />
      </Tabs>
    </section>
  );
}
