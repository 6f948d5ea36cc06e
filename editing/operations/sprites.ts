/** How sprites look on the stage. Each is given by its cell: its channel, and the frame that is being looked at. */
import type { MovieData, Span } from "../../runtime/movie/data.ts";
import { USUAL_LOOK } from "../../runtime/movie/usual-look.ts";
import type { Bounds } from "../../runtime/player/sprite/geometry.ts";
import { type Appearance, appearanceAt } from "../../runtime/player/sprite/tween.ts";
import { CastIndex, hasText, type Listed } from "../cast-index.ts";
import type { Change, Edit } from "../edit.ts";
import { type Cell, ScoreIndex } from "../score-index.ts";
import { keyFrameAt, withKeyFrame } from "./key-frames.ts";
import { titleOfAll } from "./spans.ts";

export type Pair = [number, number];

export interface Move extends Cell {
  readonly by: Pair;
  /** Its new width and height, if it is resized too. */
  readonly size?: Pair;
}

export const ALIGNMENTS = ["left", "center", "right", "top", "middle", "bottom"] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** On one of the frames that its path goes through, only that point moves. On any other, the whole path does. */
function moved(span: Span, frame: number, [h, v]: Pair): Span {
  if (h === 0 && v === 0) return span;
  const shift = ([locH, locV]: Pair = [0, 0]): Pair => [locH + h, locV + v];
  const isOnKey = keyFrameAt(span, frame)?.loc !== undefined;
  const movesAll = !isOnKey && frame !== span.frames[0];
  const keyFrames = span.keyFrames?.map((key) =>
    key.loc && (movesAll || key.frame === frame) ? { ...key, loc: shift(key.loc) } : key,
  );
  return { ...span, loc: isOnKey ? span.loc : shift(span.loc), keyFrames };
}

/** The value goes where this frame gets it from. In the middle of a tween, that takes a new key frame. */
function withProperty(span: Span, frame: number, property: keyof Appearance, value: unknown): Span {
  const usual: unknown = Reflect.get(USUAL_LOOK, property);
  const track = (span.keyFrames ?? []).filter((key) => property in key).sort((a, b) => a.frame - b.frame);
  const [from, to] = [track.findLast((key) => key.frame <= frame), track.find((key) => key.frame > frame)];
  const isTweening = to !== undefined && to.tween !== false && frame > span.frames[0];
  const keyed = keyFrameAt(span, frame) || isTweening ? frame : from?.frame;
  if (keyed === undefined) return { ...span, [property]: value === usual ? undefined : value };
  return withKeyFrame(span, { frame: keyed, [property]: value ?? usual });
}

/** As in Director, a text is resized by changing its member's box, so that its letters keep their size. */
export function moveSprites(data: MovieData, moves: readonly Move[]): Edit {
  const sprites = ScoreIndex.of(data).getAll(moves);
  const boxes = new Map<Listed, Change[]>();
  const changes = sprites.map(({ span, path, cell: { frame, by, size } }) => {
    const look = appearanceAt(span, frame);
    const member = size && CastIndex.of(data).find(look.member);
    const isText = member !== undefined && hasText(member.data);
    if (size && isText) {
      const height = "height" in member.data ? [{ path: [...member.path, "height"], value: size[1] }] : [];
      boxes.set(member, [{ path: [...member.path, "width"], value: size[0] }, ...height]);
    }
    const placed = moved(span, frame, by);
    return { path, value: size && (!isText || look.size) ? withProperty(placed, frame, "size", size) : placed };
  });
  return {
    label: `${moves.some(({ size }) => size) ? "resize" : "move"} ${titleOfAll(sprites)}`,
    changes: [...changes, ...[...boxes.values()].flat()],
  };
}

/** A property that is given as `undefined` goes back to what is usual, or to the member's own size. */
export function setLook(data: MovieData, cells: readonly Cell[], look: Omit<Appearance, "loc">): Edit {
  const sprites = ScoreIndex.of(data).getAll(cells);
  const changed = (span: Span, frame: number): Span =>
    Object.entries(look).reduce(
      (each, [name, value]) => withProperty(each, frame, name as keyof Appearance, value),
      span,
    );
  return {
    label: `change the ${Object.keys(look).join(" and ")} of ${titleOfAll(sprites)}`,
    changes: sprites.map(({ span, path, cell }) => ({ path, value: changed(span, cell.frame) })),
  };
}

/** Puts each sprite's registration point at a place along one axis. */
export function placeSprites(data: MovieData, cells: readonly Cell[], axis: 0 | 1, place: number): Edit {
  const moves = ScoreIndex.of(data)
    .getAll(cells)
    .map(({ span, cell }) => {
      const by: Pair = [0, 0];
      by[axis] = place - (appearanceAt(span, cell.frame).loc?.[axis] ?? 0);
      return { ...cell, by };
    });
  return moveSprites(data, moves);
}

/** Several sprites line up with the box around them all, and one alone with the stage. */
export function alignSprites(
  data: MovieData,
  sprites: readonly (Cell & { readonly bounds: Bounds })[],
  alignment: Alignment,
): Edit {
  const position = ALIGNMENTS.indexOf(alignment);
  const [axis, share] = [position < 3 ? 0 : 1, (position % 3) / 2];
  const ends = (bounds: Bounds): Pair => (axis === 0 ? [bounds[0], bounds[2]] : [bounds[1], bounds[3]]);
  const lineOf = ([low, high]: Pair): number => low + (high - low) * share;
  const boxes =
    sprites.length > 1 ? sprites.map(({ bounds }) => bounds) : [[0, 0, data.stage.width, data.stage.height]];
  const all = boxes.flatMap((bounds) => ends(bounds as Bounds));
  const line = lineOf([Math.min(...all), Math.max(...all)]);
  const moves = sprites.map(({ bounds, ...cell }) => {
    const by: Pair = [0, 0];
    by[axis] = Math.round(line - lineOf(ends(bounds)));
    return { ...cell, by };
  });
  return { ...moveSprites(data, moves), label: `align ${titleOfAll(sprites)}` };
}
