import type { MovieData, Span } from "exitframe";
import { lastAtOrBefore } from "../../../runtime/player/score.ts";

export type ScoreSpan = Pick<Span, "channel" | "frames" | "member" | "behaviors">;

export interface Lane {
  readonly title: string;
  /** A sound channel's lane has none. */
  readonly channel?: number;
  readonly spans: ScoreSpan[];
}

/** The score's rows: the frame script, each sprite channel up to the last in use, and the sound channels in use. */
export function lanesOf({ score, sounds = [] }: MovieData): Lane[] {
  const last = score.reduce((most, { channel }) => Math.max(most, channel), 1);
  const lanes: Lane[] = Array.from({ length: last + 1 }, (_, channel) => ({
    title: channel ? `${channel}` : "script",
    channel,
    spans: [],
  }));
  for (const span of score) lanes[span.channel]?.spans.push(span);
  for (const channel of [...new Set(sounds.map((span) => span.channel))].sort()) {
    lanes.push({ title: `sound ${channel}`, spans: sounds.filter((span) => span.channel === channel) });
  }
  for (const { spans } of lanes) spans.sort((a, b) => a.frames[0] - b.frames[0]);
  return lanes;
}

/** The spans in a window onto the score. The cost follows the window's size, and not the score's. */
export function spansIn(
  lanes: readonly Lane[],
  rows: readonly [number, number],
  frames: readonly [number, number],
): { row: number; span: ScoreSpan }[] {
  return lanes.slice(rows[0], rows[1] + 1).flatMap(({ spans }, offset) => {
    const first = Math.max(
      0,
      lastAtOrBefore(spans, frames[0], (span) => span.frames[0]),
    );
    const last = lastAtOrBefore(spans, frames[1], (span) => span.frames[0]);
    return spans
      .slice(first, last + 1)
      .flatMap((span) => (span.frames[1] >= frames[0] ? [{ row: rows[0] + offset, span }] : []));
  });
}
