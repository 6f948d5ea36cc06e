import type { Input } from "../player/input/input.ts";

const RIGHT_BUTTON = 2;

export interface PointerHost {
  /** The stage's size, in its own pixels. */
  size(): { readonly width: number; readonly height: number };
  send(input: Input): void;
  wantsRightButton(): boolean;
}

/** Turns pointer events into a player's input. A press is followed outside the stage until it ends. */
export function listenToPointer(box: HTMLElement, host: PointerHost, signal: AbortSignal): void {
  /** The browser's ids grow for ever. The player's are the lowest free, so that one finger is always 0. */
  const pressed = new Map<number, number>();
  const placeOf = ({ clientX, clientY }: PointerEvent): { x: number; y: number } => {
    const bounds = box.getBoundingClientRect();
    const { width, height } = host.size();
    return {
      x: Math.floor(((clientX - bounds.left) * width) / bounds.width),
      y: Math.floor(((clientY - bounds.top) * height) / bounds.height),
    };
  };
  const cancel = (id: number): void => {
    host.send({ kind: "cancel", pointer: pressed.get(id) });
    pressed.delete(id);
  };
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`,
    listener: (event: PointerEvent) => void,
  ): void => box.addEventListener(type, listener, { signal });

  on("pointerdown", (event) => {
    if (event.button === RIGHT_BUTTON) host.send({ kind: "rightdown", ...placeOf(event) });
    if (event.button !== 0) return;
    let pointer = 0;
    while ([...pressed.values()].includes(pointer)) pointer++;
    pressed.set(event.pointerId, pointer);
    if (event.isTrusted) box.setPointerCapture(event.pointerId);
    host.send({ kind: "down", ...placeOf(event), pointer });
  });
  on("pointermove", (event) => {
    if (event.isPrimary) host.send({ kind: "move", ...placeOf(event) });
  });
  on("pointerup", (event) => {
    if (event.button === RIGHT_BUTTON) host.send({ kind: "rightup", ...placeOf(event) });
    const pointer = pressed.get(event.pointerId);
    if (pressed.delete(event.pointerId)) host.send({ kind: "up", ...placeOf(event), pointer });
  });
  on("pointercancel", ({ pointerId }) => {
    if (pressed.has(pointerId)) cancel(pointerId);
  });
  on("pointerleave", ({ pointerId, pointerType }) => {
    // A lifted finger leaves too, but a handler that was waiting for it must still find where it was.
    if (pressed.size === 0 && pointerType === "mouse") cancel(pointerId);
  });
  box.addEventListener(
    "contextmenu",
    (event) => (pressed.size > 0 || host.wantsRightButton()) && event.preventDefault(),
    { signal },
  );
  addEventListener("blur", () => [...pressed.keys()].forEach(cancel), { signal });
}
