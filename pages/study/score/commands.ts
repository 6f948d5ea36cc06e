/** What the score's pointer, keys and buttons all do. */
import { batch } from "@preact/signals";
import { deleteTempo, moveMarker, moveTempo, setMarker } from "../../../editing/operations/frames.ts";
import { addKeyFrame, deleteKeyFrame, keyFrameAt, moveKeyFrame } from "../../../editing/operations/key-frames.ts";
import { deleteSpans, type Shift, shifted, shiftSpans, splitSpan } from "../../../editing/operations/spans.ts";
import type { Cell } from "../../../editing/score-index.ts";
import { ARROWS } from "../panels/dragging.ts";
import type { Cursor, Workbench } from "../workbench.ts";
import { isSameRow, type Sheet } from "./sheet.ts";

const PAGE_ROWS = 10;

export function cellOf({ row, frame }: Cursor): Cell | undefined {
  return typeof row === "string" ? undefined : { ...row, frame };
}

/** Those whose spans are still there. */
export function pickedCells({ picked, index }: Workbench): Cell[] {
  return picked.value.filter((cell) => index.at(cell));
}

/** Puts the cursor in a cell, and picks its span. `looks` shows that very frame, even if the span is on the stage. */
export function goTo(bench: Workbench, cursor: Cursor, { adds = false, looks = false } = {}): void {
  const cell = cellOf(cursor);
  batch(() => {
    if (cell) bench.pickSpan(cell, adds);
    else [bench.cursor.value, bench.picked.value] = [cursor, []];
    if (looks || (!cell && cursor.frame !== bench.frame)) bench.lookAt(cursor.frame);
  });
}

/** The spans stay picked, and the cursor goes with its own. */
export function shiftPicked(bench: Workbench, shift: Shift, cells = pickedCells(bench)): void {
  const { index } = bench;
  const followed = (cell: Cell): Cell => {
    const { channel, frames } = shifted(index.get(cell), shift);
    const frame = cell.frame + (shift.first === shift.last ? (shift.first ?? 0) : 0);
    return { ...cell, channel, frame: Math.max(frames[0], Math.min(frame, frames[1])) };
  };
  if (cells.length === 0 || !bench.edit((data) => shiftSpans(data, cells, shift))) return;
  const moved = cells.map(followed);
  batch(() => {
    bench.pickSpan(moved.at(-1) as Cell);
    bench.picked.value = moved;
  });
}

/** Moves the marker, the tempo or the key frame that is at a cursor. */
export function moveSingle(bench: Workbench, { row, frame }: Cursor, to: number): void {
  const isMoved = bench.edit((data) => {
    if (typeof row === "string") return (row === "markers" ? moveMarker : moveTempo)(data, frame, to);
    return moveKeyFrame(data, { ...row, frame }, to);
  });
  if (isMoved) goTo(bench, { row, frame: to }, { looks: typeof row !== "string" });
}

export function hasSingle({ index }: Workbench, { row, frame }: Cursor): boolean {
  if (row === "markers") return index.score.markerAt(frame) !== undefined;
  if (row === "tempo") return index.score.tempoCell(frame) !== undefined;
  const span = index.at({ ...row, frame })?.span;
  return span !== undefined && keyFrameAt(span, frame) !== undefined;
}

export function deleteAtCursor(bench: Workbench): void {
  const { row, frame } = bench.cursor.value;
  bench.edit((data) => {
    if (row === "markers") return setMarker(data, frame, "");
    return row === "tempo" ? deleteTempo(data, frame) : deleteSpans(data, pickedCells(bench));
  });
}

export function toggleKeyFrame(bench: Workbench, cell: Cell): void {
  const cursor = bench.cursor.value;
  const toggle = hasSingle(bench, cursor) ? deleteKeyFrame : addKeyFrame;
  if (bench.edit((data) => toggle(data, cell))) goTo(bench, cursor, { looks: true });
}

/** The frame of the next thing along the cursor's row. */
function nextAlong({ index, data }: Workbench, { row, frame }: Cursor, way: number): number {
  if (typeof row !== "string") return index[way > 0 ? "next" : "previous"]({ ...row, frame })?.span.frames[0] ?? frame;
  const frames = (row === "markers" ? index.score.markers : (data.tempos ?? []))
    .map((each) => each.frame)
    .sort((a, b) => a - b);
  return (way > 0 ? frames.find((each) => each > frame) : frames.findLast((each) => each < frame)) ?? frame;
}

/** Says whether the key was one of the score's. */
export function obeyKey(
  bench: Workbench,
  sheet: Sheet,
  { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent,
): boolean {
  const cursor = bench.cursor.value;
  const { row, frame } = cursor;
  const [number, cell, arrow, isCommand] = [sheet.numberOf(row), cellOf(cursor), ARROWS[key], ctrlKey || metaKey];
  const go = (toNumber: number, toFrame: number): void => {
    const to = sheet.cursorAt(toNumber, toFrame);
    goTo(bench, to, { adds: shiftKey, looks: isSameRow(to.row, row) });
  };
  if (arrow && altKey) {
    const [across, down] = arrow;
    if (!cell && hasSingle(bench, cursor)) moveSingle(bench, cursor, frame + across);
    else shiftPicked(bench, { channels: down, first: shiftKey ? 0 : across, last: across });
  } else if (arrow)
    go(number + arrow[1], isCommand && arrow[0] ? nextAlong(bench, cursor, arrow[0]) : frame + arrow[0]);
  else if (isCommand || altKey) return false;
  else if (key === "Home" || key === "End") go(number, key === "Home" ? 1 : bench.index.score.lastFrame);
  else if (key === "PageUp" || key === "PageDown") go(number + (key === "PageUp" ? -PAGE_ROWS : PAGE_ROWS), frame);
  else if (key === "Delete" || key === "Backspace") deleteAtCursor(bench);
  else if (key === "Escape") bench.lookAt(undefined);
  else if (key.toLowerCase() === "k" && cell) toggleKeyFrame(bench, cell);
  else if (key.toLowerCase() === "s" && cell) bench.edit((data) => splitSpan(data, cell));
  else return false;
  return true;
}
