import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Pair } from "../../../editing/operations/sprites.ts";
import { type Bounds, boundsOf, isTurned } from "../../../runtime/player/sprite/geometry.ts";
import { type Drag, followDrag } from "../panels/dragging.ts";
import { type PanelProps, type Study, useSession } from "../study.ts";
import { type Grip, movesBy, obeyKey, resizing, spriteAt, spritesWithin, stagePoint } from "./gestures.ts";

/** Nudges become an edit once the keys have rested for this long. */
const REST_MS = 400;
const GRIPS: readonly Grip[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const KEYS =
  "Page Down and Page Up pick a sprite, and with Shift another. The arrows move it, and with Alt resize it. Enter goes to its properties.";

function boxOf({ bench }: Study, [left, top, right, bottom]: Bounds): Record<string, string> {
  const { width, height } = bench.data.stage;
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return {
    left: share(left, width),
    top: share(top, height),
    width: share(right - left, width),
    height: share(bottom - top, height),
  };
}

export function Outlines({ study, hasGrips }: PanelProps & { readonly hasGrips?: boolean }): JSX.Element {
  useSession(study);
  const { sprites, targets, previews } = study.bench;
  previews.value;
  return (
    <>
      {sprites.map((sprite) => {
        const isResizable = hasGrips && sprites.length === 1 && targets.length === 1 && !isTurned(sprite);
        // A text is as high as its lines.
        const grips = isResizable ? GRIPS.filter(([, down]) => !(down && sprite.member?.textData)) : [];
        return (
          <div key={sprite.number} class="outline" style={boxOf(study, boundsOf(sprite))}>
            {grips.map(([across, down]) => (
              <i
                key={`${across} ${down}`}
                data-grip={`${across} ${down}`}
                style={{ left: `${50 + 50 * across}%`, top: `${50 + 50 * down}%` }}
              />
            ))}
          </div>
        );
      })}
    </>
  );
}

/** Lies over a stage that is paused, and takes the pointer and the keys in place of the movie. */
export function Arranger({ study, onPick }: PanelProps & { readonly onPick: () => void }): JSX.Element {
  const { bench } = study;
  const session = useSession(study);
  const [band, setBand] = useState<Bounds>();
  const resting = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const settle = (): void => {
    clearTimeout(resting.current);
    bench.commitPreview();
  };
  useEffect(() => settle, []);

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    settle();
    const element = event.currentTarget as HTMLElement;
    const start = stagePoint(bench, element, event);
    const distance = (now: PointerEvent): Pair =>
      stagePoint(bench, element, now).map((at, axis) => at - (start[axis] ?? 0)) as Pair;
    const grip = (event.target as HTMLElement).dataset.grip?.split(" ").map(Number) as Grip | undefined;
    const [under, [first], picked] = [spriteAt(bench, start), bench.sprites, bench.sprites.map(({ number }) => number)];
    const adds = event.shiftKey || event.metaKey || bench.picksSeveral.value;
    const end = (isDropped: boolean): void => (isDropped ? bench.commitPreview() : bench.preview(undefined));
    let drag: Drag;
    if (grip && first) {
      const move = (now: PointerEvent): void => {
        session.pause();
        bench.preview(undefined);
        bench.preview([resizing(first, bench.frame, grip, distance(now), now.shiftKey)]);
      };
      drag = { move, end };
    } else if (under && !event.altKey) {
      const wasPicked = picked.includes(under.number);
      if (!wasPicked) bench.pickSprites([...(adds ? picked : []), under.number]);
      const move = (now: PointerEvent): void => {
        if (session.isPlaying.value) session.pause();
        const [h, v] = distance(now);
        bench.preview(movesBy(study, !now.shiftKey ? [h, v] : Math.abs(h) > Math.abs(v) ? [h, 0] : [0, v]));
      };
      const click = (): void => {
        if (wasPicked && adds) bench.pickSprites(picked.filter((each) => each !== under.number));
        // A second click lets go of the others, and reaches a sprite that lies over the picked one.
        else if (wasPicked)
          bench.pickSprites([bench.player.mouse.spriteAt(...start, ({ blend }) => blend > 0)?.number ?? under.number]);
      };
      drag = { move, end, click };
    } else {
      const move = (now: PointerEvent): void => {
        const [x, y] = stagePoint(bench, element, now);
        const box = [
          Math.min(x, start[0]),
          Math.min(y, start[1]),
          Math.max(x, start[0]),
          Math.max(y, start[1]),
        ] as const;
        setBand(box);
        bench.pickSprites([...new Set([...(adds ? picked : []), ...spritesWithin(bench, box)])]);
      };
      drag = { move, end: () => setBand(undefined), click: () => bench.pickSprites(adds ? picked : []) };
    }
    followDrag(event, {
      move: drag.move,
      end: (isDropped) => [drag.end(isDropped), onPick()],
      click: () => [drag.click?.(), onPick()],
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (session.isPlaying.value) session.pause();
    if (event.key === "Enter") {
      onPick();
      study.focusSprite();
    } else if (!obeyKey(study, event)) return;
    event.preventDefault();
    clearTimeout(resting.current);
    resting.current = setTimeout(settle, REST_MS);
  };
  const names = bench.sprites.map(
    ({ number, member, locH, locV }) => `Sprite ${number}, ${member?.title}, at ${locH}, ${locV}`,
  );
  return (
    <div
      class="picker"
      role="application"
      aria-label="Arrange sprites"
      aria-description={KEYS}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
      tabIndex={0}
      onPointerDown={press}
      onKeyDown={onKeyDown}
      onBlur={() => resting.current && settle()}
    >
      <Outlines study={study} hasGrips />
      {band && <div class="band" style={boxOf(study, band)} />}
      <span class="unseen" aria-live="polite">
        {names.slice(0, 4).join(". ")}
      </span>
      <span class="key-help" aria-hidden="true">
        {KEYS}
      </span>
    </div>
  );
}
