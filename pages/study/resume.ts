/** `play` reloads its pages when a file is saved in another editor. The study page then comes back as it was. */
import { del, get, set } from "idb-keyval";
import type { History } from "../../editing/files/edited-folder.ts";
import type { Note } from "./session/editor.ts";
import type { Bookmark } from "./session/session.ts";
import { RELOAD_EVENT } from "./stores/protocol.ts";
import type { Study } from "./study.ts";

interface Place {
  /** Another movie may be served at the same address next. */
  readonly identity: string;
  readonly bookmark: Bookmark;
  readonly isPlaying: boolean;
  readonly history: History;
  readonly note: Note | undefined;
  /** The lesson's step. If its author has changed that, it is shown afresh. */
  readonly step: string | undefined;
  readonly view: Record<string, unknown>;
}

/** Session storage is the tab's own, but too small for the history, so it holds only where that is. */
const POINTER = "exitframe:study:resume";

function viewOf({ tab, sideTab, file, breakpoints, messageBreaks, isStageLarge, bench }: Study) {
  const { picked, cursor, member, lookingAt } = bench;
  return { tab, sideTab, file, breakpoints, messageBreaks, isStageLarge, picked, cursor, member, lookingAt };
}

async function leave(study: Study): Promise<void> {
  const { session, editor, course, identity } = study;
  study.bench.commitPreview();
  study.applyEdits();
  await editor.saved;
  const place: Place = {
    identity,
    bookmark: session.bookmark,
    isPlaying: session.isPlaying.value,
    history: editor.history.value,
    note: editor.note.value?.isBad ? editor.note.value : undefined,
    step: JSON.stringify(course?.step),
    view: Object.fromEntries(Object.entries(viewOf(study)).map(([name, { value }]) => [name, value])),
  };
  const key = `${POINTER}:${Math.random()}`;
  await set(key, place);
  sessionStorage.setItem(POINTER, key);
}

async function placeLeft(): Promise<Place | undefined> {
  const key = sessionStorage.getItem(POINTER);
  if (!key) return undefined;
  sessionStorage.removeItem(POINTER);
  const place = await get<Place>(key);
  await del(key);
  return place;
}

/** Says whether the page has come back to a moment. */
export async function resume(study: Study): Promise<boolean> {
  const place = await placeLeft().catch(() => undefined);
  let isLeaving = false;
  addEventListener(RELOAD_EVENT, (event) => {
    event.preventDefault();
    if (!isLeaving) leave(study).finally(() => location.reload());
    isLeaving = true;
  });
  if (place?.identity !== study.identity) return false;
  const { session, editor, project, course } = study;
  editor.adopt(project.folder.files, place.history);
  editor.note.value = place.note;
  const isSameStep = place.step === JSON.stringify(course?.step);
  if (isSameStep) session.returnTo(place.bookmark);
  for (const [name, each] of Object.entries(viewOf(study))) (each.value as unknown) = place.view[name];
  if (isSameStep && place.isPlaying && !session.run.isOver) session.play({ replay: true });
  return isSameStep;
}
