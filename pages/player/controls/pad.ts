import type { Input } from "../../../runtime/player/input/input.ts";
import { button, make, showIcon } from "../dom.ts";
import { DIRECTIONS, directionsOf, HeldKeys, type Layout } from "./held-keys.ts";

/** Of the cross's width. A thumb that rests in its middle steers nowhere. */
const DEAD_ZONE = 0.1;

/** The keys on a touch screen: a cross that a thumb can slide over, and buttons. */
export class Pad {
  readonly node = make("div", { className: "pad", role: "group", ariaLabel: "Keys", hidden: true });
  private readonly fingers = new Map<number, readonly string[]>();
  private readonly buttons = new Map<string, HTMLElement>();
  private readonly keys: HeldKeys;

  constructor(private readonly send: (input: Input) => void) {
    this.keys = new HeldKeys(send);
    // A long press would otherwise bring up a menu, and a tap would take the focus from the stage.
    this.node.oncontextmenu = this.node.onmousedown = (event: Event): void => event.preventDefault();
  }

  show({ steering, buttons }: Layout): void {
    this.releaseAll();
    this.buttons.clear();
    const ways = DIRECTIONS.filter((way) => steering[way]);
    const cross = make("div", { className: ways.some((way) => /up|down/.test(way)) ? "cross" : "cross flat" });
    for (const way of ways) {
      const arrow = cross.appendChild(this.buttonFor(steering[way] as string, way));
      showIcon(arrow, way, `${way} key`);
    }
    this.follow(cross, ({ clientX, clientY }) => {
      const { left, top, width, height } = cross.getBoundingClientRect();
      const [across, down] = [clientX - left - width / 2, clientY - top - height / 2];
      return directionsOf(across, down, width * DEAD_ZONE).flatMap((way) => steering[way] ?? []);
    });
    const others = buttons.map((key) => {
      const made = Object.assign(this.buttonFor(key), { textContent: key, ariaLabel: `${key} key` });
      this.follow(made, () => [key]);
      return made;
    });
    this.node.replaceChildren(...(ways.length > 0 ? [cross] : []), make("div", { className: "buttons" }, ...others));
  }

  releaseAll(): void {
    this.fingers.clear();
    this.update();
  }

  private buttonFor(key: string, className = ""): HTMLButtonElement {
    // A screen reader clicks without a finger.
    const made = button("", ({ detail }) => detail === 0 && this.send({ kind: "key", key }), className);
    this.buttons.set(key, made);
    return made;
  }

  private follow(area: HTMLElement, keysAt: (event: PointerEvent) => readonly string[]): void {
    area.onpointerdown = area.onpointermove = (event: PointerEvent): void => {
      if (event.type === "pointerdown" && event.isTrusted) area.setPointerCapture(event.pointerId);
      else if (event.type === "pointermove" && !this.fingers.has(event.pointerId)) return;
      this.fingers.set(event.pointerId, keysAt(event));
      this.update();
    };
    area.onpointerup = area.onpointercancel = ({ pointerId }: PointerEvent): void => {
      this.fingers.delete(pointerId);
      this.update();
    };
  }

  private update(): void {
    const held = [...this.fingers.values()].flat();
    this.keys.hold(held);
    for (const [key, node] of this.buttons) node.classList.toggle("held", held.includes(key));
  }
}
