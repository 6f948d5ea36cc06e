/** Adding, moving, stretching and deleting the spans of sprites, frame scripts and sounds. */
import type { KeyFrame, MovieData, Span } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { appearanceAt } from "../../runtime/player/sprite/tween.ts";
import { CastIndex, isScript, isVisible, type Slot } from "../cast-index.ts";
import { type Change, type Edit, EditError, insertions, plural } from "../edit.ts";
import { type Cell, type Lane, type Placed, ScoreIndex, titleOfFrames, titleOfLane } from "../score-index.ts";

export type Frames = readonly [first: number, last: number];

/** Where a span is to go. */
export interface Target extends Lane {
  readonly frames: Frames;
}

/** How far spans go: down by channels, and right by frames at each end. Ends that differ stretch them. */
export interface Shift {
  readonly channels?: number;
  readonly first?: number;
  readonly last?: number;
}

export function titleOfAll(lanes: readonly Lane[], noun = "sprite"): string {
  return lanes.length === 1 ? titleOfLane(lanes[0] as Lane) : plural(lanes.length, noun);
}

/** Why spans cannot go to these places, if they cannot. Those that are `leaving` are in nobody's way. */
export function obstacleTo(
  index: ScoreIndex,
  targets: readonly Target[],
  leaving: ReadonlySet<Span>,
): string | undefined {
  for (const target of targets) {
    const [first, last] = target.frames;
    const most = target.isSound ? limits.soundChannels : limits.channels;
    if (first < 1 || last > limits.frames) return `Frames run from 1 to ${limits.frames}.`;
    if (first > last) return "A span has at least one frame.";
    if (target.channel < (target.isSound ? 1 : 0) || target.channel > most) return `Channels run from 1 to ${most}.`;
    const other = index.within(target, first, last).find(({ span }) => !leaving.has(span));
    if (other) return `There is already a span for ${titleOfLane(target)} in ${titleOfFrames(other.span.frames)}.`;
  }
  return undefined;
}

/** The frame script has no other channel to go to, and no sprite goes to its. */
export function shifted({ channel, isSound, span }: Placed, { channels = 0, first = 0, last = 0 }: Shift): Target {
  const frames = [span.frames[0] + first, span.frames[1] + last] as const;
  return { channel: channel === 0 ? 0 : channel + channels || -1, isSound, frames };
}

/** A span goes after the one that it follows in its channel, so that the file stays in order. */
export function spanInsertion(data: MovieData, lane: Lane, span: Span): Change[] {
  const index = ScoreIndex.of(data);
  const obstacle = obstacleTo(index, [{ ...lane, frames: span.frames }], new Set());
  if (obstacle) throw new EditError(obstacle);
  const list = lane.isSound ? "sounds" : "score";
  const before = index.previous({ ...lane, frame: span.frames[0] })?.path[1] as number | undefined;
  return insertions([list], data[list], [span], before === undefined ? undefined : before + 1);
}

/** A sprite is put at `loc`. */
export function addSpan(data: MovieData, target: Target, slot: Slot, loc?: readonly [number, number]): Edit {
  const cast = CastIndex.of(data);
  const [member, reference] = [cast.get(slot), cast.referenceTo(slot)];
  const { channel, isSound } = target;
  const isFrameScript = channel === 0;
  const suits = isSound ? member.data.type === "sound" : (isFrameScript ? isScript : isVisible)(member.data);
  if (!suits)
    throw new EditError(`"${member.title}" is a ${member.data.type}, which cannot be ${titleOfLane(target)}.`);
  const content = isFrameScript ? { behaviors: [reference] } : { member: reference, ...(!isSound && { loc }) };
  const span = { channel, frames: [...target.frames], ...content } as Span;
  return { label: `add ${titleOfLane(target)}`, changes: spanInsertion(data, target, span) };
}

/** The first channel that is free in these frames. For a sprite, it is in front of all that are there. */
export function freeChannel(data: MovieData, [first, last]: Frames, isSound = false): number {
  const index = ScoreIndex.of(data);
  const used = index.channelsInUse(isSound).filter((channel) => index.within({ channel, isSound }, first, last)[0]);
  const front = (used.at(-1) ?? 0) + 1;
  if (!isSound && front <= limits.channels) return front;
  const gap = used.findIndex((channel, at) => channel !== at + 1);
  return gap < 0 ? front : gap + 1;
}

/** Key frames that fall in one frame become one, in which the later values win. */
export function withKeyFrames(span: Span, keyFrames: readonly KeyFrame[] | undefined): Span {
  const byFrame = new Map<number, KeyFrame>();
  for (const key of keyFrames ?? []) byFrame.set(key.frame, { ...byFrame.get(key.frame), ...key });
  return { ...span, keyFrames: byFrame.size > 0 ? [...byFrame.values()] : undefined };
}

/** As in Director, the key frames of a span that is stretched keep their places in proportion. */
function refitted(span: Span, { channel, frames: [first, last] }: Target): Span {
  const [from, to] = span.frames;
  const scaled = (frame: number): number => first + Math.round(((frame - from) * (last - first)) / (to - from || 1));
  const keyFrames = span.keyFrames?.map((key) => ({ ...key, frame: scaled(key.frame) }));
  return withKeyFrames({ ...span, channel, frames: [first, last] }, keyFrames);
}

export function shiftSpans(data: MovieData, cells: readonly Cell[], shift: Shift): Edit {
  const index = ScoreIndex.of(data);
  const spans = index.getAll(cells);
  const targets = spans.map((placed) => shifted(placed, shift));
  const obstacle = obstacleTo(index, targets, new Set(spans.map(({ span }) => span)));
  if (obstacle) throw new EditError(obstacle);
  return {
    label: `${(shift.first ?? 0) === (shift.last ?? 0) ? "move" : "stretch"} ${titleOfAll(spans, "span")} in the score`,
    changes: spans.map(({ span, path }, at) => ({ path, value: refitted(span, targets[at] as Target) })),
  };
}

export function deleteSpans(data: MovieData, cells: readonly Cell[]): Edit {
  const spans = ScoreIndex.of(data).getAll(cells);
  return { label: `delete ${titleOfAll(spans, "span")}`, changes: spans.map(({ path }) => ({ path })) };
}

/** Every property that a key frame names, as it is in one frame. */
export function animatedAt(span: Span, frame: number): Omit<KeyFrame, "frame"> {
  const named = new Set(span.keyFrames?.flatMap(Object.keys));
  return Object.fromEntries(Object.entries(appearanceAt(span, frame)).filter(([name]) => named.has(name)));
}

/** The second span begins at the cell, and both look as the one did. */
export function splitSpan(data: MovieData, cell: Cell): Edit {
  const { span, path } = ScoreIndex.of(data).get(cell);
  const [{ frame }, [first, last], keys] = [cell, span.frames, span.keyFrames ?? []];
  if (frame === first) throw new EditError("A span is split before a frame, so choose one after its first.");
  const isMoving = JSON.stringify(animatedAt(span, frame - 1)) !== JSON.stringify(animatedAt(span, frame));
  const isTweened = isMoving && keys.some((key) => key.frame >= frame && key.tween !== false);
  const ending = isTweened && frame - 1 > first ? [{ frame: frame - 1, ...animatedAt(span, frame - 1) }] : [];
  const before = withKeyFrames({ ...span, frames: [first, frame - 1] }, [
    ...keys.filter((key) => key.frame < frame),
    ...ending,
  ]);
  const after = withKeyFrames(
    { ...span, ...animatedAt(span, frame), frames: [frame, last] },
    keys.filter((key) => key.frame > frame),
  );
  const next = path.with(-1, (path.at(-1) as number) + 1);
  return {
    label: `split ${titleOfLane(cell)}`,
    changes: [
      { path, value: before },
      { path: next, value: after, inserts: true },
    ],
  };
}
