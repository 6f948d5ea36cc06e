/** What the pointer and the keys do to the sprites on the stage. */
import { deleteSpans } from "../../../editing/operations/spans.ts";
import type { Move, Pair } from "../../../editing/operations/sprites.ts";
import { Channel } from "../../../runtime/player/sprite/channel.ts";
import { type Bounds, boundsOf, isOffStage } from "../../../runtime/player/sprite/geometry.ts";
import { ARROWS } from "../panels/dragging.ts";
import type { Study } from "../study.ts";
import type { Workbench } from "../workbench.ts";

/** Which sides a handle moves: -1 the left or the top, 1 the right or the bottom. */
export type Grip = readonly [across: number, down: number];

const LONG_NUDGE = 10;

export function stagePoint({ data: { stage } }: Workbench, element: Element, { clientX, clientY }: MouseEvent): Pair {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.floor(((clientX - left) * stage.width) / width), Math.floor(((clientY - top) * stage.height) / height)];
}

/** One that is picked comes first, so that it can be dragged from under another. */
export function spriteAt({ player, sprites }: Workbench, [x, y]: Pair): Channel | undefined {
  return (
    player.mouse.spriteAt(x, y, (each) => sprites.includes(each)) ??
    player.mouse.spriteAt(x, y, ({ blend }) => blend > 0)
  );
}

export function spritesWithin({ player }: Workbench, [left, top, right, bottom]: Bounds): number[] {
  const isInside = ([l, t, r, b]: Bounds): boolean => l >= left && t >= top && r <= right && b <= bottom;
  return player.displayList().flatMap((sprite) => (isInside(boundsOf(sprite)) ? sprite.number : []));
}

/** Says so if there are none, since a sprite that only a script made has no place in the score. */
export function movesBy({ bench, editor }: Study, by: Pair): Move[] | undefined {
  const { targets, sprites } = bench;
  if (targets.length === 0 && sprites[0])
    editor.note.value = {
      text: `A script made sprite ${sprites[0].number}. The score has no span of it to move.`,
      isBad: true,
    };
  return targets.length > 0 ? targets.map((cell) => ({ ...cell, by })) : undefined;
}

/** The sides that the grip does not move stay where they are. */
export function resizing(sprite: Channel, frame: number, [across, down]: Grip, [h, v]: Pair, keepsShape = false): Move {
  const width = Math.max(1, sprite.width + across * h);
  const free = keepsShape && across && sprite.width ? (sprite.height * width) / sprite.width : sprite.height + down * v;
  const size: Pair = [width, Math.max(1, Math.round(free))];
  const [was, now] = [boundsOf(sprite), boundsOf(Object.assign(new Channel(0), sprite, { size }))];
  const by: Pair = [across < 0 ? was[2] - now[2] : was[0] - now[0], down < 0 ? was[3] - now[3] : was[1] - now[1]];
  return { channel: sprite.number, frame, by, size };
}

/** Adds to what is being previewed, so that a run of presses is one edit. */
function nudge(study: Study, [h, v]: Pair, resizes: boolean): void {
  const { bench } = study;
  if (bench.previewed?.some(({ size }) => Boolean(size) !== resizes)) bench.commitPreview();
  const earlier = bench.previewed;
  const moves = movesBy(study, [h, v])?.map((move, at) => {
    const [sprite, [doneH, doneV]] = [bench.player.channels.get(move.channel), earlier?.[at]?.by ?? [0, 0]];
    const next = resizes ? resizing(sprite, move.frame, [1, 1], [h, v]) : move;
    return { ...next, by: [doneH + next.by[0], doneV + next.by[1]] as Pair };
  });
  bench.preview(moves);
}

/** Says whether the key was one of the stage's. */
export function obeyKey(study: Study, { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const { bench } = study;
  const arrow = ARROWS[key];
  if (arrow && !ctrlKey && !metaKey) {
    nudge(study, arrow.map((step) => step * (shiftKey ? LONG_NUDGE : 1)) as Pair, altKey);
    return true;
  }
  if (key !== "Shift" && key !== "Alt") bench.commitPreview();
  const picked = bench.sprites.map(({ number }) => number);
  const shown = bench.player
    .displayList()
    .flatMap((sprite) => (isOffStage(sprite, bench.data.stage) ? [] : sprite.number));
  if (key === "PageDown" || key === "PageUp") {
    const at = shown.indexOf(bench.picked.value.at(-1)?.channel ?? 0);
    const next = shown.at(key === "PageDown" ? (at + 1) % shown.length : Math.max(at, 0) - 1);
    if (next) bench.pickSprites([...(shiftKey ? picked.filter((each) => each !== next) : []), next]);
  } else if (key === "a" && (ctrlKey || metaKey)) bench.pickSprites(shown);
  else if (key === "Escape") bench.pickSprites([]);
  else if (key === "Delete" || key === "Backspace") bench.edit((data) => deleteSpans(data, bench.targets));
  else return false;
  return true;
}
