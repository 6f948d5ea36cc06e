import type { KeyFrame, MovieData, Span } from "../../runtime/movie/data.ts";
import { appearanceAt } from "../../runtime/player/sprite/tween.ts";
import { type Edit, EditError } from "../edit.ts";
import { type Cell, ScoreIndex, titleOfFrames, titleOfLane } from "../score-index.ts";
import { animatedAt, withKeyFrames } from "./spans.ts";

export function keyFrameAt(span: Span, frame: number): KeyFrame | undefined {
  return span.keyFrames?.findLast((key) => key.frame === frame);
}

/** In the order of its frames. */
export function withKeyFrame(span: Span, key: KeyFrame): Span {
  const keys = span.keyFrames ?? [];
  return withKeyFrames(span, keys.toSpliced(keys.findLastIndex(({ frame }) => frame <= key.frame) + 1, 0, key));
}

function changeKey(data: MovieData, cell: Cell, verb: string, change: (key: KeyFrame, span: Span) => KeyFrame[]): Edit {
  const { span, path } = ScoreIndex.of(data).get(cell);
  if (!keyFrameAt(span, cell.frame))
    throw new EditError(`Frame ${cell.frame} is not a key frame of ${titleOfLane(cell)}.`);
  const keys = span.keyFrames?.flatMap((key) => (key.frame === cell.frame ? change(key, span) : key));
  return {
    label: `${verb} a key frame of ${titleOfLane(cell)}`,
    changes: [{ path, value: withKeyFrames(span, keys) }],
  };
}

/** It holds the sprite's place there, and whatever else the span's key frames change. */
export function addKeyFrame(data: MovieData, cell: Cell): Edit {
  const { span, path } = ScoreIndex.of(data).get(cell);
  const { frame } = cell;
  if (cell.isSound || cell.channel === 0) throw new EditError("Only a sprite has key frames.");
  if (frame === span.frames[0]) throw new EditError("A span's first frame is a key frame already.");
  const next = span.keyFrames?.find((key) => key.frame >= frame);
  const key = { frame, loc: appearanceAt(span, frame).loc ?? [0, 0], ...animatedAt(span, frame), tween: next?.tween };
  return { label: `add a key frame to ${titleOfLane(cell)}`, changes: [{ path, value: withKeyFrame(span, key) }] };
}

export function moveKeyFrame(data: MovieData, cell: Cell, frame: number): Edit {
  return changeKey(data, cell, "move", (key, span) => {
    if (frame < span.frames[0] || frame > span.frames[1])
      throw new EditError(`A key frame stays in its span, ${titleOfFrames(span.frames)}.`);
    if (frame !== key.frame && (frame === span.frames[0] || keyFrameAt(span, frame)))
      throw new EditError(`Frame ${frame} is a key frame already.`);
    return [{ ...key, frame }];
  });
}

/** Whether the sprite moves to the key frame's values, or jumps to them. */
export function setTweening(data: MovieData, cell: Cell, isTweened: boolean): Edit {
  return changeKey(data, cell, "change", (key) => [{ ...key, tween: isTweened ? undefined : false }]);
}

export function deleteKeyFrame(data: MovieData, cell: Cell): Edit {
  return changeKey(data, cell, "delete", () => []);
}
