import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PanelProps } from "../study.ts";

/** A shorter list needs no search. */
const MANY = 12;

/** Chooses a script: by its cast and its name, or by words in it. */
export function ScriptPicker({ study }: PanelProps): JSX.Element {
  const { project } = study;
  const [search, setSearch] = useState("");
  const chosen = study.shownFile;
  const edited = project.editedFiles;
  const matching = (words: string): string[] =>
    project.scripts
      .filter(({ file, title }) => `${title}\n${project.textOf(file)}`.toLowerCase().includes(words))
      .map(({ file }) => file);
  const words = search.trim().toLowerCase();
  const found = new Set(matching(words));
  const listed = project.scripts.filter(({ file }) => file === chosen || found.has(file));
  const show = (file: string, sought = words): void => {
    const index = project
      .textOf(file)
      .split("\n")
      .findIndex((line) => line.toLowerCase().includes(sought));
    study.showScript(file, sought && index >= 0 ? index + 1 : undefined);
  };
  const onSearch = (text: string): void => {
    setSearch(text);
    const sought = text.trim().toLowerCase();
    const files = matching(sought);
    show(files.includes(chosen) ? chosen : (files[0] ?? chosen), sought);
  };
  return (
    <>
      <select aria-label="Script" value={chosen} onChange={(event) => show(event.currentTarget.value)}>
        {[...new Set(listed.map(({ cast }) => cast))].map((cast) => (
          <optgroup key={cast} label={cast}>
            {listed
              .filter((script) => script.cast === cast)
              .map(({ file, title }) => (
                <option key={file} value={file}>
                  {edited.includes(file) ? `${title} (edited)` : title}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {project.scripts.length > MANY && (
        <input
          type="search"
          aria-label="Search the scripts"
          placeholder={`Search ${project.scripts.length} scripts`}
          value={search}
          onInput={(event) => onSearch(event.currentTarget.value)}
        />
      )}
      <span class="quiet" role="status">
        {words && `In ${found.size} of ${project.scripts.length}`}
      </span>
    </>
  );
}
