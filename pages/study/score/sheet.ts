/** The score as the window lays it out: which rows it has, and where each cell is. */

import { CastIndex } from "../../../editing/cast-index.ts";
import { type Lane, ScoreIndex } from "../../../editing/score-index.ts";
import type { MovieData, Span, TempoCell } from "../../../runtime/movie/data.ts";
import { limits } from "../../../runtime/movie/limits.ts";
import { scriptOf } from "../../../runtime/player/scripts/scripts.ts";
import type { Cursor, Row } from "../workbench.ts";

export const [ROW_HEIGHT, MARKERS_HEIGHT, HEAD_HEIGHT] = [26, 24, 46];
export const [NARROW_LABELS, WIDE_LABELS] = [72, 170];
/** The widths that a frame can have. */
export const ZOOMS = [4, 8, 14, 20, 28, 40, 56, 80, 112, 160, 224];
const [SPARE_CHANNELS, SPARE_FRAMES, LETTER_WIDTH, NAMES_MEASURED] = [8, 20, 7, 400];

export function isSameRow(a: Row, b: Row): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  return a.channel === b.channel && !a.isSound === !b.isSound;
}

export function titleOfRow(row: Row): string {
  if (typeof row === "string") return row;
  return row.isSound ? `sound ${row.channel}` : row.channel > 0 ? `${row.channel}` : "script";
}

/** Its member, and then its behaviours. */
export function titleOfSpan(data: MovieData, { member, behaviors = [] }: Span): string {
  const references = [...(member ? [member] : []), ...behaviors.map(scriptOf)];
  return references.map((each) => CastIndex.of(data).titleOf(each)).join(" · ");
}

export function titleOfTempo({ rate, waitSeconds, waitForClick, waitForSound, waitForSprite }: TempoCell): string {
  const waits = [
    waitSeconds !== undefined && `${waitSeconds} s`,
    waitForClick && "a click",
    waitForSound && `sound ${waitForSound}`,
    waitForSprite && `sprite ${waitForSprite}`,
  ];
  return [rate && `${rate} fps`, ...waits.map((each) => each && `wait for ${each}`)].filter(Boolean).join(", ");
}

/** The least zoom at which most members' names fit before the next span, or the most at which a short score all fits. */
export function readableZoom(data: MovieData, width: number): number {
  const index = ScoreIndex.of(data);
  const step = Math.ceil(data.score.length / NAMES_MEASURED);
  const needs = data.score
    .filter((_, at) => at % step === 0)
    .map((span) => {
      const next = index.next({ channel: span.channel, frame: span.frames[0] })?.span.frames[0] ?? Infinity;
      const name = titleOfSpan(data, span).split(" · ")[0] ?? "";
      return (name.length * LETTER_WIDTH + 12) / (next - span.frames[0]);
    })
    .filter((need) => need > 0)
    .sort((a, b) => a - b);
  const readable = ZOOMS.find((zoom) => zoom >= Math.max(20, needs[Math.floor(needs.length * 0.9)] ?? 0)) ?? 112;
  const filling = ZOOMS.findLast((zoom) => zoom * (Math.max(index.score.lastFrame, 4) + 1) <= width) ?? 0;
  return Math.max(Math.min(readable, 80), Math.min(filling, 112));
}

export class Sheet {
  /** Those under the ruler. The markers' row is above it, and has the number -1. */
  readonly rows: readonly Row[];
  readonly frames: number;

  /** `labels` is the width of the column of names. */
  constructor(
    data: MovieData,
    readonly zoom: number,
    readonly labels: number,
    showsAll: boolean,
    framesInView: number,
  ) {
    const index = ScoreIndex.of(data);
    const lanes = (isSound: boolean, spare: number, most: number): Lane[] => {
      const used = index.channelsInUse(isSound);
      const count = Math.min(most, Math.max(2, (used.at(-1) ?? 0) + spare));
      return (showsAll ? Array.from({ length: count }, (_, at) => at + 1) : used).map((channel) => ({
        channel,
        isSound,
      }));
    };
    const tempo = showsAll || data.tempos?.length ? (["tempo"] as const) : [];
    this.rows = [
      ...tempo,
      ...lanes(true, 1, limits.soundChannels),
      { channel: 0 },
      ...lanes(false, SPARE_CHANNELS, limits.channels),
    ];
    this.frames = Math.min(limits.frames, Math.max(index.score.lastFrame + SPARE_FRAMES, framesInView));
  }

  xOf(frame: number): number {
    return this.labels + (frame - 1) * this.zoom;
  }

  yOf(number: number): number {
    return HEAD_HEIGHT + number * ROW_HEIGHT;
  }

  /** A row that is not shown has the number of the markers'. */
  numberOf(row: Row): number {
    return this.rows.findIndex((each) => isSameRow(each, row));
  }

  /** The nearest cell to a row's number and a frame. */
  cursorAt(number: number, frame: number): Cursor {
    const row = this.rows[Math.min(number, this.rows.length - 1)] ?? "markers";
    return { row, frame: Math.max(1, Math.min(frame, this.frames)) };
  }

  frameAt(x: number): number {
    return 1 + Math.floor((x - this.labels) / this.zoom);
  }

  numberAt(y: number): number {
    return Math.max(0, Math.floor((y - HEAD_HEIGHT) / ROW_HEIGHT));
  }
}
