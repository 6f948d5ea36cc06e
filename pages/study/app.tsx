import { effect, type Signal, signal } from "@preact/signals";
import { loadMovie } from "exitframe/web";
import { type JSX, render } from "preact";
import { storedSignal } from "../parts/stored-signal.ts";
import { Tabs } from "../parts/tabs.tsx";
import { CastPanel } from "./panels/cast.tsx";
import { LessonPanel } from "./panels/lesson.tsx";
import { MessageWindow } from "./panels/message-window.tsx";
import { Messages } from "./panels/messages.tsx";
import { Recordings } from "./panels/recordings.tsx";
import { ScorePanel } from "./panels/score.tsx";
import { Scratchpad } from "./panels/scratchpad.tsx";
import { ScriptsPanel } from "./panels/scripts.tsx";
import { Transport } from "./panels/transport.tsx";
import { SpritePanel, Watcher } from "./panels/watcher.tsx";
import { type PanelProps, type Panels, Study, type Subject, setterOf } from "./study.ts";
import "../parts/theme.css";
import "./study.css";

export type { Subject } from "./study.ts";

const narrow = matchMedia("(width < 900px)");
const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", ({ matches }) => setterOf(isNarrow)(matches));

const themes = ["system", "light", "dark"];
const theme = storedSignal("theme", 1, "system", (value) => themes.includes(value as string));
effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

function Header({ study, home }: PanelProps & { readonly home: string }): JSX.Element {
  return (
    <header class="bar">
      <a href="./">{home}</a>
      <h1 class="spacer">{study.subject.title}</h1>
      <Recordings study={study} />
      <select
        class="roomy"
        aria-label="Theme"
        value={theme.value}
        onChange={(event) => setterOf(theme)(event.currentTarget.value)}
      >
        {themes.map((each) => (
          <option key={each} value={each}>
            {each} theme
          </option>
        ))}
      </select>
    </header>
  );
}

const mainPanels: Panels = { Scripts: ScriptsPanel, Score: ScorePanel, Cast: CastPanel, Messages };
const sidePanels: Panels = { Watcher, "Message window": MessageWindow, Sprite: SpritePanel };

interface WindowProps extends PanelProps {
  readonly label: string;
  readonly panels: Panels;
  readonly chosen: Signal<string>;
}

function TabbedWindow({ study, label, panels, chosen }: WindowProps): JSX.Element {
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

function App({ study, home }: PanelProps & { readonly home: string }): JSX.Element {
  const panels = {
    ...(study.course && { Lesson: LessonPanel }),
    ...study.subject.panels,
    ...mainPanels,
    ...(isNarrow.value && sidePanels),
    Scratchpad,
  };
  return (
    <>
      <Header study={study} home={home} />
      <main>
        <div class="side">
          <Transport study={study} />
          {!isNarrow.value && <TabbedWindow study={study} label="State" panels={sidePanels} chosen={study.sideTab} />}
        </div>
        <TabbedWindow study={study} label="Windows" panels={panels} chosen={study.tab} />
      </main>
    </>
  );
}

/** Fills the page with the study of one movie. `home` is the text of the link back. */
export async function openStudy(subject: Subject, home: string): Promise<void> {
  const study = new Study(subject, await loadMovie(subject.source));
  document.title = `${subject.title}: study`;
  effect(() => {
    const chosen = study.sideTab.value;
    if (chosen && isNarrow.peek()) study.tab.value = chosen;
  });
  if (study.course) study.course.show();
  else study.session.play();
  document.body.replaceChildren();
  render(<App study={study} home={home} />, document.body);
}
