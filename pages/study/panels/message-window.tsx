import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseExpression, parseScript } from "../../../compiler/syntax/parse.ts";
import { isStrings, storedSignal } from "../../parts/stored-signal.ts";
import { type PanelProps, useSession } from "../study.ts";

const mostRemembered = 50;
const history = storedSignal<string[]>("study:commands", 1, [], isStrings);

/** A bare value, such as `the frame` or `1 + 2`, is printed without being asked. */
function asStatement(text: string, isGlobal: (name: string) => boolean): string {
  const value = parseExpression(text);
  const isValue = value?.kind === "name" ? isGlobal(text) : value?.kind === "property" && !text.includes("=");
  const isNoStatement = parseScript(text).problems.length > 0 && parseScript(`put ${text}`).problems.length === 0;
  return isValue || isNoStatement ? `put ${text}` : text;
}

export function MessageWindow({ study }: PanelProps): JSX.Element {
  const session = useSession(study);
  const [text, setText] = useState("");
  const [back, setBack] = useState(0);
  const output = useRef<HTMLDivElement>(null);
  const { printed } = session;
  useLayoutEffect(() => output.current?.scrollTo(0, output.current.scrollHeight), [printed.at(-1)]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const command = text.trim();
    if (command === "") return;
    history.value = [...history.value.filter((each) => each !== command), command].slice(-mostRemembered);
    const isGlobal = (name: string): boolean =>
      session.player.globals.entries().some(([each]) => each.toLowerCase() === name.toLowerCase());
    session.command(asStatement(command, isGlobal));
    setText("");
    setBack(0);
  };
  const recall = (event: KeyboardEvent): void => {
    const move = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const depth = Math.max(0, Math.min(back + move, history.value.length));
    setBack(depth);
    setText(depth === 0 ? "" : (history.value.at(-depth) ?? ""));
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <div class="printed" role="log" aria-label="Output" tabIndex={0} ref={output}>
        {printed.length === 0 && <p class="quiet">Type any Lingo, such as put the frame.</p>}
        {printed.map(({ kind, text: line }, index) => (
          <p key={index} class={{ command: "quiet", put: "", warning: "bad" }[kind]}>
            {kind === "put" ? `-- ${line.replaceAll("\r", "\n")}` : line}
          </p>
        ))}
      </div>
      {session.isGuarded && (
        <p class="quiet note">A change made here is not part of the recording, unless you take over first.</p>
      )}
      <form class="bar tools command" onSubmit={submit}>
        <input
          type="text"
          aria-label="Lingo to run"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={recall}
        />
        <button type="submit">Run</button>
      </form>
    </>
  );
}
