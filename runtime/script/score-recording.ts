/** Scripts that write the score. What they write lasts until the movie is left. */

import type { MovieData, Span, Transition } from "../movie/data.ts";
import { type InkName, inks } from "../movie/inks.ts";
import { limits } from "../movie/limits.ts";
import type { CastMember } from "../player/member/cast.ts";
import type { Player } from "../player/player.ts";
import type { FrameEdits } from "../player/playhead.ts";
import { running } from "../player/running.ts";
import { Score } from "../player/score.ts";
import { shifted, withGap } from "../player/score-edits.ts";
import type { Channel } from "../player/sprite/channel.ts";
import { LingoError, spend } from "../values/index.ts";

/** Starts to record: from here, `updateFrame` writes the sprites that scripts have changed into the score. */
export function beginRecording(): void {
  running().playhead.frameEdits = { sounds: new Map() };
}

/** Ends the recording. */
export function endRecording(): void {
  running().playhead.frameEdits = undefined;
}

/** Writes what scripts have set into this frame, and moves on to the next. */
export function updateFrame(): void {
  const player = recorder("updateFrame");
  resumeAt(player, player.frame + 1, withEdits(player));
}

/** Writes this frame, repeats it after itself, and moves on to the copy. */
export function insertFrame(): void {
  const player = recorder("insertFrame");
  resumeAt(player, player.frame + 1, shifted(withEdits(player), player.frame, 1));
}

/** The same as `insertFrame`. */
export function duplicateFrame(): void {
  insertFrame();
}

/** Takes this frame out of the score. The next takes its place. */
export function deleteFrame(): void {
  const player = recorder("deleteFrame");
  resumeAt(player, player.frame, shifted(player.score.data, player.frame, -1));
}

/** Empties every channel in this frame. */
export function clearFrame(): void {
  const player = recorder("clearFrame");
  const { frame } = player;
  const { data } = player.score;
  const all = (): boolean => true;
  resumeAt(player, frame, {
    ...data,
    score: withGap(data.score, frame, all),
    sounds: withGap(data.sounds ?? [], frame, all),
  });
}

function recorder(command: string): Player {
  const player = running();
  if (!player.playhead.frameEdits)
    throw new LingoError(`${command} works only between beginRecording and endRecording.`);
  return player;
}

function withEdits({ score: { data }, cast, channels, playhead, frame }: Player): MovieData {
  const { marker, rate, script, transition, palette, sounds } = playhead.frameEdits as FrameEdits;
  const frames: [number, number] = [frame, frame];
  const changed = channels.sprites.filter((sprite) => sprite.heldByScript !== 0 || sprite.attached);
  const replaced = new Set([...changed.map(({ number }) => number), ...(script === undefined ? [] : [0])]);
  const others = Object.entries(data.markers ?? {}).map(([name, at]) => [
    name,
    [at].flat().filter((each) => each !== frame),
  ]);
  return {
    ...data,
    score: [
      ...withGap(data.score, frame, ({ channel }) => replaced.has(channel)),
      ...changed.filter(({ member }) => member).map((sprite) => spanOf(sprite, frames)),
      ...(script ? [{ channel: 0, frames, behaviors: [script] }] : []),
    ],
    sounds: [
      ...withGap(data.sounds ?? [], frame, ({ channel }) => sounds.has(channel)),
      ...[...sounds].flatMap(([channel, member]) => (member ? [{ channel, frames, member }] : [])),
    ],
    markers:
      marker === undefined ? data.markers : { ...Object.fromEntries(others), ...(marker && { [marker]: frame }) },
    tempos: withCell(data.tempos, frame, rate, (rate) => ({ rate })),
    transitions: withCell(data.transitions, frame, transition, (number) => transitionOf(cast.get(number))),
    paletteChanges: withCell(data.paletteChanges, frame, palette, (palette) => ({ palette })),
  };
}

/** A channel is as it was if no script has set it, and setting it to 0 empties its cell. */
function withCell<Cell extends { frame: number }>(
  cells: Cell[] | undefined,
  frame: number,
  setting: number | undefined,
  contentsOf: (setting: number) => Omit<Cell, "frame">,
): Cell[] | undefined {
  if (setting === undefined) return cells;
  const others = (cells ?? []).filter((cell) => cell.frame !== frame);
  return setting ? [...others, { ...contentsOf(setting), frame } as Cell].sort((a, b) => a.frame - b.frame) : others;
}

function transitionOf({ data, title }: CastMember): Transition {
  if (data.type !== "transition") throw new LingoError(`Member "${title}" is not a transition.`);
  const { transitionType, duration, chunkSize, changeArea } = data;
  return { transitionType, duration, chunkSize, changeArea };
}

function spanOf(sprite: Channel, frames: [number, number]): Span {
  const { blend, foreColor, backColor, rotation, skew, flipH, flipV, moveable, editable, trails, name, size } = sprite;
  return {
    channel: sprite.number,
    frames,
    member: sprite.member?.fullNumber,
    loc: [sprite.locH, sprite.locV],
    size: size && [...size],
    ink: (Object.keys(inks) as InkName[]).find((each) => inks[each] === sprite.ink),
    behaviors: [...(sprite.attached ?? sprite.span?.behaviors ?? [])],
    ...{ blend, foreColor, backColor, rotation, skew, flipH, flipV, moveable, editable, trails, name },
  };
}

/** The playhead moves without any event, since the frames are being written, not played. */
function resumeAt(player: Player, frame: number, data: MovieData): void {
  if (frame > limits.frames) throw new LingoError(`A score holds ${limits.frames} frames.`);
  const { playhead, channels } = player;
  spend(50 * data.score.length);
  player.score = new Score({ ...data, frames: Math.max(data.frames ?? 1, frame) });
  playhead.frame = frame;
  playhead.frameEdits = { sounds: new Map() };
  channels.follow(channels.changingAt(frame));
  for (const sprite of channels.sprites) if (sprite.heldByScript !== 0) channels.restore(sprite);
}
