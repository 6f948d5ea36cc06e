import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { storedSignal } from "../parts/stored-signal.ts";
import { CastPanel } from "./cast/cast-panel.tsx";
import { studyOf } from "./open.ts";
import { EditBar, EditStatus } from "./panels/edit-bar.tsx";
import { LessonPanel } from "./panels/lesson.tsx";
import { MessageWindow } from "./panels/message-window.tsx";
import { Messages } from "./panels/messages.tsx";
import { Recordings } from "./panels/recordings.tsx";
import { Scratchpad } from "./panels/scratchpad.tsx";
import { ScriptsPanel } from "./panels/scripts.tsx";
import { TabbedWindow } from "./panels/tabbed-window.tsx";
import { Transport } from "./panels/transport.tsx";
import { Watcher } from "./panels/watcher.tsx";
import { resume } from "./resume.ts";
import { ScorePanel } from "./score/score-panel.tsx";
import { SpritePanel } from "./sprite/sprite-panel.tsx";
import { type PanelProps, type Panels, type Subject, setterOf } from "./study.ts";
import "../parts/theme.css";
import "./study.css";

export type { Subject } from "./study.ts";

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
      <EditBar study={study} />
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

function App({ study, home }: PanelProps & { readonly home: string }): JSX.Element {
  const panels = {
    ...(study.course && { Lesson: LessonPanel }),
    ...study.subject.panels,
    ...mainPanels,
    ...(study.hasOneWindow && sidePanels),
    Scratchpad,
  };
  return (
    <>
      <Header study={study} home={home} />
      <main class={study.isStageLarge.value ? "large-stage" : ""}>
        <div class="side">
          <Transport study={study} />
          {!study.hasOneWindow && (
            <TabbedWindow study={study} label="State" panels={sidePanels} chosen={study.sideTab} />
          )}
        </div>
        <TabbedWindow study={study} label="Windows" panels={panels} chosen={study.tab} />
      </main>
      <EditStatus study={study} />
    </>
  );
}

/** Fills the page with the study of one movie. `home` is the text of the link back. */
export async function openStudy(subject: Subject, home: string): Promise<void> {
  const study = await studyOf(subject);
  document.title = `${subject.title}: study`;
  if (!(await resume(study))) {
    if (study.course) study.course.show();
    else study.session.play();
  }
  document.body.replaceChildren();
  render(<App study={study} home={home} />, document.body);
}
