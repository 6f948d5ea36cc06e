/** The manual's two pages on rule games, for the editor to link to. */
import { render } from "preact";
import tutorial from "../../docs/rule-game-tutorial.md?raw";
import reference from "../../docs/rule-games.md?raw";
import { Markdown } from "../parts/markdown.tsx";
import "../parts/theme.css";
import "./tutorial-page.css";

render(
  <main>
    <nav class="bar">
      <a href="./">exitframe</a>
      <a href="#reference">Reference</a>
      <a class="push" href="rules.html?new" target="_blank" rel="noopener">
        Open the editor in another tab
      </a>
    </nav>
    <Markdown text={tutorial} />
    <hr id="reference" />
    <Markdown text={reference} />
  </main>,
  document.body,
);
