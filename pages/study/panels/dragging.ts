/** A press that wanders less than this many pixels is a click. */
const SLACK = 4;

export interface Drag {
  move(event: PointerEvent): void;
  /** `isDropped` is false after Escape, or if the browser took the pointer away. */
  end(isDropped: boolean): void;
  click?(): void;
}

/** Follows a press until it is let go. */
export function followDrag(press: PointerEvent, drag: Drag): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  const finish = (isDropped: boolean): void => {
    listening.abort();
    if (hasMoved) drag.end(isDropped);
    else if (isDropped) drag.click?.();
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= SLACK;
    if (hasMoved) drag.move(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    // No other key may edit the movie from under a drag.
    event.stopPropagation();
    if (event.key === "Escape") finish(false);
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", (event) => event.pointerId === press.pointerId && finish(true), options);
  addEventListener("pointercancel", () => finish(false), options);
  addEventListener("keydown", onKey, options);
}

/** Each arrow key, as steps across and down. */
export const ARROWS: Readonly<Record<string, [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What a member's card carries when it is dragged to the stage or the score. */
export const MEMBER_TYPE = "application/x-exitframe-member";

export function acceptMember(event: DragEvent): void {
  if (event.dataTransfer?.types.includes(MEMBER_TYPE)) event.preventDefault();
}
