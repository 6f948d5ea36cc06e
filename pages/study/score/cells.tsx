/** What is drawn of the score. Only what is in view is, so a score of any size costs the same. */
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Lane, Placed } from "../../../editing/score-index.ts";
import { lastAtOrBefore } from "../../../runtime/player/score.ts";
import type { Row, Workbench } from "../workbench.ts";
import type { Ghosts } from "./pointer.ts";
import {
  isSameRow,
  MARKERS_HEIGHT,
  NARROW_LABELS,
  ROW_HEIGHT,
  type Sheet,
  titleOfRow,
  titleOfSpan,
  titleOfTempo,
} from "./sheet.ts";

export interface View {
  readonly bench: Workbench;
  readonly sheet: Sheet;
  /** The first and last that can be seen. */
  readonly rows: readonly [number, number];
  readonly frames: readonly [number, number];
  /** How many pixels of the first frame lie under the channels' labels. */
  readonly covered: number;
}

/** A name may run on over empty cells, for this many pixels. */
const LONGEST_NAME = 320;
/** A span that has all but scrolled away shows no name. */
const SLIVER = 12;
const px = (length: number): string => `${length}px`;

/** The box of some frames of a row. The markers' is at the top of whatever is in view. */
export function boxOf(
  sheet: Sheet,
  number: number,
  [first, last]: readonly [number, number],
  scrolled = 0,
): Record<string, string> {
  const [top, height] = number < 0 ? [scrolled, MARKERS_HEIGHT] : [sheet.yOf(number), ROW_HEIGHT];
  return {
    left: px(sheet.xOf(first)),
    width: px(Math.max(0, last - first + 1) * sheet.zoom),
    top: px(top),
    height: px(height),
  };
}

function SpanBar({
  view,
  placed,
  number,
  isPicked,
}: {
  view: View;
  placed: Placed;
  number: number;
  isPicked: boolean;
}): JSX.Element {
  const { bench, sheet, frames, covered } = view;
  const { span } = placed;
  const [first, last] = [Math.max(span.frames[0], frames[0]), Math.min(span.frames[1], frames[1])];
  const next = bench.index.next({ ...placed, frame: first })?.span.frames[0] ?? Infinity;
  const room = Math.min((next - first) * sheet.zoom, Math.max(LONGEST_NAME, (last - first + 1) * sheet.zoom));
  const inset = first === frames[0] ? covered : 0;
  const isSliver = inset > 0 && (last - first + 1) * sheet.zoom - inset < SLIVER;
  const text = titleOfSpan(bench.data, span);
  const kind = placed.isSound ? "sound" : span.behaviors?.length ? "scripted" : "";
  return (
    <div
      class={`span ${kind} ${isPicked ? "picked" : ""}`}
      title={`${text}, channel ${titleOfRow(placed)}, frames ${span.frames.join(" to ")}`}
      style={boxOf(sheet, number, [first, last])}
    >
      {!isSliver && <span style={{ left: px(inset), maxWidth: px(room - inset - 4) }}>{text}</span>}
      {isPicked && first === span.frames[0] && <i data-grip="first" />}
      {isPicked && last === span.frames[1] && <i data-grip="last" />}
      {span.keyFrames?.map(
        ({ frame }) =>
          frame >= first &&
          frame <= last && (
            <i
              key={frame}
              data-grip="key"
              data-frame={frame}
              style={{ left: px((frame - first + 0.5) * sheet.zoom) }}
            />
          ),
      )}
    </div>
  );
}

function rowsIn({ sheet, rows }: View): [row: Row, number: number][] {
  return sheet.rows.slice(rows[0], rows[1] + 1).map((row, offset) => [row, rows[0] + offset]);
}

export function Cells({ view }: { readonly view: View }): JSX.Element {
  const { bench, sheet, frames } = view;
  const { index, data } = bench;
  const picked = new Set(bench.picked.value.map((cell) => index.at(cell)));
  const tempos = (number: number): JSX.Element[] =>
    (data.tempos ?? [])
      .filter(({ frame }) => frame >= frames[0] && frame <= frames[1])
      .map((cell) => (
        <div
          key={cell.frame}
          class="span tempo"
          title={titleOfTempo(cell)}
          data-frame={cell.frame}
          style={boxOf(sheet, number, [cell.frame, cell.frame])}
        >
          <span style={{ maxWidth: index.score.tempoCell(cell.frame + 1) && "100%" }}>{titleOfTempo(cell)}</span>
        </div>
      ));
  const spans = (lane: Lane, number: number): JSX.Element[] =>
    index
      .within(lane, ...frames)
      .map((placed) => (
        <SpanBar key={placed.path.join()} view={view} placed={placed} number={number} isPicked={picked.has(placed)} />
      ));
  return (
    <>{rowsIn(view).flatMap(([row, number]) => (typeof row === "string" ? tempos(number) : spans(row, number)))}</>
  );
}

/** Each channel's number, with what it holds in the frame that is on the stage, where there is room. */
export function Labels({ view }: { readonly view: View }): JSX.Element {
  const { bench, sheet } = view;
  const { index, data, frame } = bench;
  return (
    <div class="channels" style={{ width: px(sheet.labels) }}>
      {rowsIn(view).map(([row, number]) => {
        const span = typeof row === "string" ? undefined : index.at({ ...row, frame })?.span;
        return (
          <div
            key={titleOfRow(row)}
            class={isSameRow(row, bench.cursor.value.row) ? "here" : ""}
            style={{ top: px(number * ROW_HEIGHT) }}
          >
            <b>{titleOfRow(row)}</b> {span && sheet.labels > NARROW_LABELS && titleOfSpan(data, span)}
          </div>
        );
      })}
    </div>
  );
}

export function Ruler({ view, playhead }: { readonly view: View; readonly playhead: number }): JSX.Element {
  const { bench, sheet, frames } = view;
  const { markers } = bench.index.score;
  const from = Math.max(
    0,
    lastAtOrBefore(markers, frames[0], ({ frame }) => frame),
  );
  const to = lastAtOrBefore(markers, frames[1], ({ frame }) => frame);
  const every = [1, 5, 10].find((count) => count * sheet.zoom >= 36) ?? 10;
  const numbers = Array.from({ length: frames[1] - frames[0] + 1 }, (_, at) => frames[0] + at);
  return (
    <div class="ruler">
      {markers.slice(from, to + 1).map(({ name, frame }, at) => {
        const room = ((markers[from + at + 1]?.frame ?? Infinity) - frame) * sheet.zoom;
        return (
          <b
            key={`${frame} ${name}`}
            title={name}
            data-frame={frame}
            style={{ left: px(sheet.xOf(frame)), maxWidth: px(Math.min(room, LONGEST_NAME)) }}
          >
            {name}
          </b>
        );
      })}
      {numbers
        .filter((frame) => frame === playhead || frame === 1 || frame % every === 0)
        .map((frame) => (
          <span
            key={frame}
            aria-current={frame === playhead}
            style={{ left: px(sheet.xOf(frame)), minWidth: px(sheet.zoom) }}
          >
            {frame}
          </span>
        ))}
      <div class="corner" style={{ width: px(sheet.labels) }}>
        markers
      </div>
    </div>
  );
}

export function GhostBars({
  sheet,
  ghosts,
  scrolled,
}: {
  sheet: Sheet;
  ghosts: ReadonlySignal<Ghosts | undefined>;
  scrolled: number;
}): JSX.Element {
  const { places = [], isBlocked } = ghosts.value ?? {};
  return (
    <>
      {places.map(({ row, frames }, at) => {
        const number = sheet.numberOf(row);
        return (
          (number >= 0 || row === "markers") && (
            <div
              key={String(at)}
              class={isBlocked ? "ghost blocked" : "ghost"}
              style={boxOf(sheet, number, frames, scrolled)}
            />
          )
        );
      })}
    </>
  );
}
