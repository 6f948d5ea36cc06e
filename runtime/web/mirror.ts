import type { Input } from "../player/input/input.ts";
import type { Player } from "../player/player.ts";
import { type MirrorItem, mirrorItems, type Role } from "./mirror-items.ts";
import { element } from "./platform.ts";
import { listenToTyping } from "./typing.ts";

const UNSEEN =
  "position:absolute;box-sizing:border-box;margin:0;padding:0;border:0;overflow:hidden;background:none;" +
  "color:transparent;caret-color:transparent;cursor:inherit;resize:none;font-size:16px;border-radius:8px;outline-offset:2px;";
const OUT_OF_SIGHT = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
/** Some screen readers send a press, a release and a click for one activation. */
const SAME_ACTIVATION_MS = 100;

interface Mirrored {
  readonly node: HTMLElement;
  item: MirrorItem;
}

/** Lays unseen controls over the canvas, so that a movie works by keyboard and with a screen reader. */
export class Mirror {
  private readonly layer = element("div", "position:absolute;inset:0;isolation:isolate");
  private readonly status = element("div", OUT_OF_SIGHT, { role: "status" });
  private readonly mirrored = new Map<number, Mirrored>();
  private announcement: Player["announcement"];
  /** The control that had the focus when it left the stage. It gets it back if it returns. */
  private lostFocus: MirrorItem | undefined;
  private releasedAt = Number.NEGATIVE_INFINITY;
  private started = false;

  constructor(
    private readonly root: HTMLElement,
    box: HTMLElement,
    private readonly send: (input: Input) => void,
    signal: AbortSignal,
  ) {
    box.append(this.layer, this.status);
    box.addEventListener("pointerup", ({ timeStamp }) => this.notePointer(timeStamp), { signal });
  }

  follow(player: Player): void {
    const items = mirrorItems(player);
    const roles = new Map(items.map(({ channel, role }) => [channel, role]));
    const news: string[] = [];
    for (const [channel, { item }] of this.mirrored) if (roles.get(channel) !== item.role) this.remove(channel);
    let previous: HTMLElement | undefined;
    for (const item of items) {
      const before = this.mirrored.get(item.channel);
      const node = before?.node ?? this.create(item, previous);
      if (item.text && item.role !== "textbox" && item.text !== before?.item.text) news.push(item.label);
      if (JSON.stringify(item) !== JSON.stringify(before?.item)) describe(node, item, player);
      this.mirrored.set(item.channel, { node, item });
      previous = node;
    }
    if (player.announcement && player.announcement !== this.announcement) news.push(player.announcement.text);
    this.announcement = player.announcement;
    // A new node each time, so that the same words twice are heard twice.
    if (this.started && news.length > 0)
      this.status.replaceChildren(Object.assign(element("p", ""), { textContent: news.join(" ") }));
    this.started = true;
  }

  private notePointer(time: number): void {
    this.releasedAt = time;
    this.lostFocus = undefined;
  }

  private remove(channel: number): void {
    const { node, item } = this.mirrored.get(channel) as Mirrored;
    this.mirrored.delete(channel);
    if (node.matches(":focus")) {
      this.lostFocus = item;
      this.root.focus({ preventScroll: true });
    }
    node.remove();
  }

  private create(item: MirrorItem, previous: HTMLElement | undefined): HTMLElement {
    const node = this.nodeFor(item.role, item.channel);
    if (previous) previous.after(node);
    else this.layer.prepend(node);
    const returned = this.lostFocus?.channel === item.channel && this.lostFocus.label === item.label;
    if (returned && this.root.matches(":focus")) node.focus({ preventScroll: true });
    return node;
  }

  private nodeFor(role: Role, sprite: number): HTMLElement {
    if (role === "paragraph" || role === "img") return element("div", `${UNSEEN}pointer-events:none`, { role });
    if (role === "textbox") return this.textBox(sprite);
    // The whole-stage button lies under the others.
    const node = element("button", `${UNSEEN}${sprite ? "" : "z-index:-1;outline-offset:-4px"}`, {
      type: "button",
      role,
    });
    let held = false;
    const hold = (down: boolean, input: Input): void => {
      if (held === down) return;
      held = down;
      this.send(input);
    };
    node.onkeydown = node.onkeyup = (event): void => {
      if (event.key !== " " && event.key !== "Enter") return;
      const down = event.type === "keydown";
      event.preventDefault();
      if (!event.repeat) hold(down, { kind: down ? "down" : "up", sprite });
    };
    node.onblur = (): void => hold(false, { kind: "cancel" });
    node.onclick = ({ detail, timeStamp }): void => {
      if (detail === 0 && timeStamp - this.releasedAt > SAME_ACTIVATION_MS) this.send({ kind: "click", sprite });
    };
    return node;
  }

  /** A real text box brings up a phone's keyboard, which sends text rather than keys. */
  private textBox(sprite: number): HTMLElement {
    const node = element("textarea", UNSEEN, { autocapitalize: "off", spellcheck: "false" });
    node.onfocus = (): void => {
      if (!node.matches(":active")) this.send({ kind: "click", sprite });
    };
    listenToTyping(node, this.send);
    return node;
  }
}

function describe(node: HTMLElement, { role, label, bounds, checked, text }: MirrorItem, player: Player): void {
  const { width, height } = player.movie.data.stage;
  const [left, top, right, bottom] = bounds;
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  node.style.inset = [percent(top, height), "auto auto", percent(left, width)].join(" ");
  node.style.width = percent(right - left, width);
  node.style.height = percent(bottom - top, height);
  if (role === "paragraph") node.replaceChildren(Object.assign(element("span", OUT_OF_SIGHT), { textContent: label }));
  else node.ariaLabel = label;
  if (role === "switch" || role === "checkbox" || role === "radio") node.ariaChecked = String(checked);
  if (node instanceof HTMLTextAreaElement && !node.dataset.composing) node.value = text ?? "";
}
