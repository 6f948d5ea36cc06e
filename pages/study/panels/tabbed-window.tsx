import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Tabs } from "../../parts/tabs.tsx";
import { type PanelProps, type Panels, setterOf } from "../study.ts";
import { useKeptFocus } from "./kept-focus.ts";

interface WindowProps extends PanelProps {
  readonly label: string;
  readonly panels: Panels;
  readonly chosen: Signal<string>;
}

export function TabbedWindow({ study, label, panels, chosen }: WindowProps): JSX.Element {
  const names = Object.keys(panels);
  const name = names.includes(chosen.value) ? chosen.value : (names[0] as string);
  const Panel = panels[name] as Panels[string];
  const section = useRef<HTMLElement>(null);
  useKeptFocus(section, () => section.current?.querySelector<HTMLElement>("[role=tab][aria-selected=true]"));
  return (
    <section class="panel" ref={section} aria-label={label}>
      <Tabs label={label} names={names} chosen={name} choose={setterOf(chosen)}>
        <Panel study={study} />
      </Tabs>
    </section>
  );
}
