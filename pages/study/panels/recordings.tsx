import type { Recording } from "exitframe";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "../../parts/download.ts";
import { readRecordingFile, recordingFile } from "../session/recording-file.ts";
import { isHaltCommand } from "../session/run.ts";
import type { PanelProps } from "../study.ts";

interface Note {
  readonly text: string;
  readonly isBad?: boolean;
  readonly offer?: readonly [label: string, accept: () => void];
}

const HALT_COMMAND_NOTE =
  "It has a command that was typed inside a handler. This page replays that there, but exitframe run gives it between handlers, and may play differently.";

/** Saves and opens recordings. Opening one can be undone. */
export function Recordings({ study }: PanelProps): JSX.Element {
  const { session, subject } = study;
  const chooser = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState<Note>();
  const play = (name: string, recording: Recording): void => {
    const [before, moment, end] = [session.recording, session.moment, session.end];
    const goBack = (): void => {
      session.pause();
      session.load(before);
      session.end = end;
      session.seek(moment);
      setNote(undefined);
    };
    session.open(recording);
    study.focusStage();
    setNote({ text: `Opened ${name}.`, offer: ["Go back to my run", goBack] });
  };
  const save = (): void => {
    const { recording } = session;
    download(`${subject.name} recording.txt`, recordingFile(recording, subject.title));
    if (recording.inputs.some(isHaltCommand)) setNote({ text: HALT_COMMAND_NOTE });
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      const { recording, title } = readRecordingFile(file.name, await file.text());
      const accept = (): void => play(file.name, recording);
      if (title === undefined || title === subject.title.replace(/\s+/g, " ").trim()) accept();
      else setNote({ text: `${file.name} was made in "${title}".`, isBad: true, offer: ["Open it anyway", accept] });
    } catch (error) {
      setNote({ text: (error as Error).message, isBad: true });
    }
    input.value = "";
  };
  return (
    <>
      <button type="button" title="The seed and the input, which exitframe run --input replays" onClick={save}>
        Save recording
      </button>
      <button type="button" onClick={() => chooser.current?.click()}>
        Open recording
      </button>
      <input type="file" hidden ref={chooser} onChange={(event) => open(event.currentTarget)} />
      {note && (
        <p class="bar recording-note" role="alert">
          <span class={note.isBad ? "bad" : ""}>{note.text}</span>
          {note.offer && (
            <button type="button" onClick={note.offer[1]}>
              {note.offer[0]}
            </button>
          )}
          <button type="button" onClick={() => setNote(undefined)}>
            Dismiss
          </button>
        </p>
      )}
    </>
  );
}
