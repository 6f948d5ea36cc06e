import type { Input } from "../player/input/input.ts";
import { CLICK_HANDLERS } from "../player/input/mouse.ts";
import type { Player } from "../player/player.ts";
import { HoverFirst } from "./hover-first.ts";

/** Each button's number in an event's `button`, and its bit in `buttons`. */
const [LEFT, LEFT_BIT, RIGHT, RIGHT_BIT] = [0, 1, 2, 2];

/** Turns pointer events into a player's input. A press is followed outside the stage until it ends. */
export function listenToPointer(
  box: HTMLElement,
  stage: { readonly player: Player; readonly paused: boolean },
  deliver: (input: Input) => void,
  signal: AbortSignal,
): void {
  const fingers = new HoverFirst(stage, deliver);
  const { send } = fingers;
  /** The browser's ids grow for ever. The player's are the lowest free, so that one finger is always 0. */
  const pressed = new Map<number, number>();
  /** The presses that began on a control. */
  const onControls = new Set<number>();
  const cancel = (id: number): void => {
    send({ kind: "cancel", pointer: pressed.get(id) });
    pressed.delete(id);
  };
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    box.addEventListener(type, listener, { signal, passive: false });

  const placeOf = ({ clientX, clientY }: PointerEvent): { x: number; y: number } => {
    const bounds = box.getBoundingClientRect();
    const { width, height } = stage.player.movie.data.stage;
    return {
      x: Math.floor(((clientX - bounds.left) * width) / bounds.width),
      y: Math.floor(((clientY - bounds.top) * height) / bounds.height),
    };
  };
  // While one button is down, a browser reports the other's press and release as moves.
  const follow = (event: PointerEvent): void => {
    const { type, button, buttons, pointerId, isPrimary, isTrusted } = event;
    const place = placeOf(event);
    const isDown = type === "pointerdown" || buttons & (button === LEFT ? LEFT_BIT : RIGHT_BIT);
    if (type === "pointerdown" && isTrusted) box.setPointerCapture(pointerId);
    if (type === "pointermove" && isPrimary) send({ kind: "move", ...place });
    if (button === RIGHT && isDown) send({ kind: "rightdown", ...place });
    else if (stage.player.mouse.rightDown && !(buttons & RIGHT_BIT)) send({ kind: "rightup", ...place });
    let pointer = pressed.get(pointerId);
    if (pointer === undefined && button === LEFT && isDown) {
      pointer = 0;
      while ([...pressed.values()].includes(pointer)) pointer++;
      pressed.set(pointerId, pointer);
      // Asked first, since the press may take the control away.
      const { mouse } = stage.player;
      const target = mouse.activeSpriteAt(place.x, place.y);
      if (target && mouse.answers(target, CLICK_HANDLERS)) onControls.add(pointer);
      else onControls.delete(pointer);
      if (event.pointerType === "touch") fingers.touch({ kind: "down", ...place, pointer });
      else send({ kind: "down", ...place, pointer });
    } else if ((type === "pointerup" || (button === LEFT && !isDown)) && pressed.delete(pointerId)) {
      send({ kind: "up", ...place, pointer });
    }
  };
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) on(type, follow);
  on("pointercancel", ({ pointerId }) => pressed.has(pointerId) && cancel(pointerId));
  // A lifted finger leaves too, but a handler that was waiting for it must still find where it was.
  on(
    "pointerleave",
    ({ pointerId, pointerType }) => pressed.size === 0 && pointerType === "mouse" && cancel(pointerId),
  );
  // As in Director, a movie that watches the mouse still sees it beyond the stage's edge.
  addEventListener(
    "pointermove",
    (event) => {
      const isBeyond = event.isPrimary && !event.composedPath().includes(box);
      if (isBeyond && stage.player.mouse.isFollowed) send({ kind: "move", ...placeOf(event) });
    },
    { signal },
  );
  // A swipe scrolls the page, unless it began on a control or the movie is following it.
  on("touchmove", (event) => {
    const isTheMovies = stage.player.mouse.isFollowed || [...pressed.values()].some((each) => onControls.has(each));
    if (isTheMovies && event.cancelable && !stage.paused) event.preventDefault();
  });
  on("contextmenu", (event) => {
    // The browser's menu takes the button's release for itself.
    if (pressed.size > 0 || stage.player.mouse.wantsRightButton) event.preventDefault();
    else cancel(-1);
  });
  addEventListener("blur", () => [...pressed.keys(), ...(stage.player.mouse.rightDown ? [-1] : [])].forEach(cancel), {
    signal,
  });
}
