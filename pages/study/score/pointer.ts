/** Dragging in the score. Until the drop, only ghosts move, so a drag costs the same in a score of any size. */
import type { Signal } from "@preact/signals";
import { obstacleTo, type Shift, shifted } from "../../../editing/operations/spans.ts";
import { followDrag } from "../panels/dragging.ts";
import type { Cursor, Row, Workbench } from "../workbench.ts";
import { cellOf, goTo, hasSingle, moveSingle, pickedCells, shiftPicked } from "./commands.ts";
import { HEAD_HEIGHT, MARKERS_HEIGHT, type Sheet } from "./sheet.ts";

/** Where what is being dragged would go. */
export interface Ghosts {
  readonly places: readonly { readonly row: Row; readonly frames: readonly [number, number] }[];
  readonly isBlocked?: boolean;
}

export interface Surface {
  readonly bench: Workbench;
  readonly sheet: Sheet;
  readonly scroller: HTMLElement;
  readonly ghosts: Signal<Ghosts | undefined>;
}

export function cursorUnder({ sheet, scroller }: Surface, { clientX, clientY }: MouseEvent): Cursor {
  const { left, top } = scroller.getBoundingClientRect();
  const [x, y] = [clientX - left + scroller.scrollLeft, clientY - top + scroller.scrollTop];
  return sheet.cursorAt(sheet.numberAt(y), sheet.frameAt(x));
}

/** A drag that leaves the cells scrolls them. */
function scrollAfter({ sheet, scroller }: Surface, { clientX, clientY }: MouseEvent, isUpright: boolean): void {
  const { left, top } = scroller.getBoundingClientRect();
  const beyond = (at: number, low: number, high: number): number => Math.min(0, at - low) + Math.max(0, at - high);
  const across = beyond(clientX - left, sheet.labels, scroller.clientWidth - 8);
  const down = isUpright ? beyond(clientY - top, HEAD_HEIGHT, scroller.clientHeight - 8) : 0;
  if (across || down) scroller.scrollBy(across, down);
}

function dragSingle(surface: Surface, press: PointerEvent, from: Cursor): void {
  const { bench, ghosts } = surface;
  const start = cursorUnder(surface, press).frame;
  let to = from.frame;
  followDrag(press, {
    move(event) {
      scrollAfter(surface, event, false);
      to = Math.max(1, from.frame + cursorUnder(surface, event).frame - start);
      ghosts.value = { places: [{ row: from.row, frames: [to, to] }] };
    },
    end(isDropped) {
      ghosts.value = undefined;
      if (isDropped && to !== from.frame) moveSingle(bench, from, to);
    },
  });
}

function dragSpans(
  surface: Surface,
  press: PointerEvent,
  from: Cursor,
  grip: string | undefined,
  click: () => void,
): void {
  const { bench, ghosts } = surface;
  const { index } = bench;
  const spans = index.getAll(pickedCells(bench));
  const leaving = new Set(spans.map(({ span }) => span));
  const start = cellOf(from);
  let shift: Shift = {};
  followDrag(press, {
    move(event) {
      scrollAfter(surface, event, !grip);
      const to = cellOf(cursorUnder(surface, event));
      const frames = cursorUnder(surface, event).frame - from.frame;
      const isAlike = start?.channel && to?.channel && !to.isSound === !start.isSound;
      const channels = grip ? 0 : isAlike ? to.channel - start.channel : (shift.channels ?? 0);
      shift = { channels, first: grip === "last" ? 0 : frames, last: grip === "first" ? 0 : frames };
      const targets = spans.map((placed) => shifted(placed, shift));
      const places = targets.map(({ frames, ...row }) => ({ row, frames }));
      ghosts.value = { places, isBlocked: obstacleTo(index, targets, leaving) !== undefined };
    },
    end(isDropped) {
      ghosts.value = undefined;
      if (isDropped) shiftPicked(bench, shift);
    },
    click,
  });
}

export function pressScore(surface: Surface, press: PointerEvent): void {
  const { bench, sheet, scroller } = surface;
  const { left, top } = scroller.getBoundingClientRect();
  const [x, y] = [press.clientX - left, press.clientY - top];
  if (press.button !== 0 || x < sheet.labels || x >= scroller.clientWidth || y >= scroller.clientHeight) return;
  const { grip, frame: ownFrame } = (press.target as HTMLElement).dataset;
  const under = cursorUnder(surface, press);
  if (y >= MARKERS_HEIGHT && y < HEAD_HEIGHT) {
    const scrub = (event: PointerEvent): void =>
      goTo(bench, { row: bench.cursor.value.row, frame: cursorUnder(surface, event).frame }, { looks: true });
    scrub(press);
    followDrag(press, { move: (event) => [scrollAfter(surface, event, false), scrub(event)], end: () => undefined });
    return;
  }
  // A marker's name reaches past its own frame.
  const cursor = { row: y < MARKERS_HEIGHT ? "markers" : under.row, frame: Number(ownFrame ?? under.frame) } as const;
  const cell = cellOf(cursor);
  const span = cell && bench.index.at(cell);
  const adds = press.shiftKey || press.ctrlKey || press.metaKey || bench.picksSeveral.value;
  const others = bench.picked.value.filter((each) => bench.index.at(each) !== span);
  const wasPicked = span !== undefined && others.length < bench.picked.value.length;
  const choose = (): void => goTo(bench, cursor, { adds: adds || wasPicked, looks: grip === "key" });
  // A finger that has not come to something that is picked is more likely to be scrolling.
  if (press.pointerType === "touch" && !wasPicked && ownFrame === undefined) {
    followDrag(press, { move: () => undefined, end: () => undefined, click: choose });
    return;
  }
  choose();
  const click = (): void => {
    if (wasPicked && adds) bench.picked.value = others;
    else if (wasPicked) goTo(bench, cursor);
  };
  if ((!cell || grip === "key") && hasSingle(bench, cursor)) dragSingle(surface, press, cursor);
  else if (span) dragSpans(surface, press, cursor, grip, click);
}
