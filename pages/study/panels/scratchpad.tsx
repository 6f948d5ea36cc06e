import { portScripts } from "exitframe/compiler";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isString, storedSignal } from "../../parts/stored-signal.ts";
import { lingo } from "../lingo-language.ts";
import { problemsIn, TwinEditors } from "./twin-editors.tsx";

const example = `-- Paste any Lingo over this.

property pSpeed

on beginSprite me
  set pSpeed to random(5)
end

on exitFrame me
  set h to the locH of sprite the spriteNum of me
  if h > the stageRight then set h to 0
  set the locH of sprite the spriteNum of me to h + pSpeed
end
`;

const draft = storedSignal("study:scratchpad", 1, example, isString);
const file = "scratchpad.ls";
const settleMs = 250;
const mostListed = 100;

export function Scratchpad(): JSX.Element {
  const text = draft.value;
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), settleMs);
    return () => clearTimeout(timer);
  }, [text]);
  const { files, report, declarations } = useMemo(() => portScripts([{ file, text: settled }]), [settled]);
  const [script = { text: "", lineMap: [] }, globals] = files;
  const ported = globals ? { ...script, text: `${script.text}\n// ${globals.file}\n${globals.text}` } : script;
  const problems = problemsIn(report, file);
  const onChange = (typed: string): void => {
    draft.value = typed;
  };
  return (
    <>
      <TwinEditors
        lingo={{ label: "Lingo", memory: "scratchpad", text, onChange, extensions: lingo, problems }}
        ported={ported}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <section class="report" aria-label="Porting report" tabIndex={0}>
        <h2>Porting report</h2>
        <p class={problems.length > 0 ? "" : "good"}>
          {problems.length > 0 ? `${problems.length} to look at.` : "Nothing stands in the way."} {declarations.typed}{" "}
          of {declarations.total} declarations have a type narrower than Value.
        </p>
        {problems.slice(0, mostListed).map(({ line, column, message, severity }) => (
          <p key={`${line} ${column}`} class={severity === "warning" ? "" : "bad"}>
            Line {line}: {message}
          </p>
        ))}
      </section>
    </>
  );
}
