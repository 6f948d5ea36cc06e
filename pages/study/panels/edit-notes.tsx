import type { JSX } from "preact";
import { download } from "../../parts/download.ts";
import type { EarlierEdit } from "../session/edits.ts";
import type { PanelProps } from "../study.ts";

/** What the editor of one script cannot show: edits that are not in force, or are not in the folder. */
export function EditNotes({ study, file }: PanelProps & { readonly file: string }): JSX.Element {
  const { project } = study;
  const broken = project.editedFiles.flatMap(
    (other) => (other !== file && project.errors.value.find((error) => error.file === other)) || [],
  );
  const unsaved = (study.editor.store.isFolder ? project.editedFiles : []).filter(
    (each) => !study.isBeingSaved(each) && !project.errors.value.some((error) => error.file === each),
  );
  const restore = (edit: EarlierEdit): void => {
    project.edits.restore(edit);
    study.file.value = edit.file;
    study.applyEdits();
  };
  const discard = (edit: EarlierEdit): void => {
    if (confirm(`Discard your version of ${project.titleOf(edit.file)}? It cannot be brought back.`))
      project.edits.discard(edit);
  };
  return (
    <div class="edit-notes">
      {unsaved.map((each) => (
        <div key={each} class="bar note earlier">
          <span class="spacer">Your edit of {project.titleOf(each)} is only in this browser.</span>
          <button type="button" onClick={() => study.editor.saveScript(each)}>
            Save it to the folder
          </button>
        </div>
      ))}
      {project.wereReset.value && (
        <div class="bar note earlier">
          <span class="spacer">
            You reset{" "}
            {Object.keys(project.wereReset.value)
              .map((each) => project.titleOf(each))
              .join(", ")}
            .
          </span>
          <button type="button" onClick={() => project.undoReset()}>
            Undo
          </button>
        </div>
      )}
      {broken.map((error) => (
        <p key={error.file} class="bad note">
          <button type="button" class="link" onClick={() => study.showScript(error.file, error.line)}>
            {project.titleOf(error.file)}, line {error.line}
          </button>{" "}
          has an error, so the last good version of that script is playing.
        </p>
      ))}
      {project.edits.earlier.map((edit) => (
        <div key={edit.key} class="bar note earlier">
          <span class="spacer">You edited an earlier version of {project.titleOf(edit.file)}.</span>
          {project.scripts.some((script) => script.file === edit.file) && (
            <button type="button" onClick={() => restore(edit)}>
              Use my version
            </button>
          )}
          <button type="button" onClick={() => download(edit.file.replace(/.*\//, ""), edit.text)}>
            Download it
          </button>
          <button type="button" onClick={() => discard(edit)}>
            Discard
          </button>
        </div>
      ))}
    </div>
  );
}
