import { notFound } from "../not-found.ts";
import type { Player } from "../player.ts";
import type { Work } from "../scheduler.ts";
import type { Channel } from "../sprite/channel.ts";
import { offsetBeside } from "../text/geometry.ts";
import type { TextLayout } from "../text/layout.ts";
import { Held } from "./held.ts";
import { type Key, keyNamed, keyNames } from "./keys.ts";

/** The keys' state, the messages that they send, and typing into editable fields. */
export class Keyboard {
  /** The key of the latest event. As in Director, one that is pressed during a loop waits its turn. */
  key: Key | undefined;
  repeated = false;
  lastKeyAt = 0;
  /** How many presses there have been, and the last few, for a page to hand to a Flash movie. */
  presses = 0;
  latestPresses: readonly Key[] = [];
  readonly held: Held<Key>;
  /** Offsets into the focused field. Past its end means at its end. */
  selStart = Number.POSITIVE_INFINITY;
  selEnd = Number.POSITIVE_INFINITY;
  private chosen: Channel | "none" | undefined;

  constructor(private readonly player: Player) {
    this.held = new Held(player);
  }

  /** The field that takes typing: the one last chosen, or else the first that is editable. */
  get focus(): Channel | undefined {
    if (this.chosen === "none") return undefined;
    if (this.chosen && this.canEdit(this.chosen)) return this.chosen;
    return this.player.channels.sprites.find((channel) => this.canEdit(channel));
  }

  /** In order, and within the focused field's text. */
  get selection(): [start: number, end: number] {
    const length = this.focus?.member?.textData?.text?.length ?? 0;
    return [Math.min(this.selStart, this.selEnd, length), Math.min(Math.max(this.selStart, this.selEnd), length)];
  }

  canEdit(channel: Channel): boolean {
    const text = channel.member?.textData;
    return text !== undefined && channel.visible && (channel.editable || text.editable === true);
  }

  focusOn(channel: Channel): void {
    if (!this.canEdit(channel) || channel === this.chosen) return;
    this.chosen = channel;
    this.select(Number.POSITIVE_INFINITY);
  }

  /** Keeps typing from every field until one is chosen, or else leaves the choice to the score. */
  dropFocus(blocksTyping: boolean): void {
    this.chosen = blocksTyping ? "none" : undefined;
    this.select(Number.POSITIVE_INFINITY);
  }

  select(start: number, end = start): void {
    [this.selStart, this.selEnd] = [start, end];
    this.player.revision++;
  }

  isHeld(name: string): boolean {
    return [...this.held.values()].some((key) => key.name === name);
  }

  receive(name: string, down: boolean): void {
    const key = keyNamed(name);
    if (!key) throw notFound("key", name, keyNames());
    const repeated = down && this.held.has(key.code);
    if (down) [this.presses, this.latestPresses] = [this.presses + 1, [...this.latestPresses.slice(-7), key]];
    if (down) this.held.press(key.code, key);
    else this.held.release(key.code);
    // A modifier changes `the shiftDown` and its kin, and sends nothing.
    if (key.character === "") return;
    if (down) this.lastKeyAt = this.player.scheduler.now;
    this.player.inputQueue.enqueue(this.send(key, down, repeated));
  }

  /** A handler for keyDown keeps the key from the field, unless it passes. */
  private *send(key: Key, down: boolean, repeated: boolean): Work {
    const { messages, inputQueue } = this.player;
    const { focus } = this;
    [this.key, this.repeated] = [key, repeated];
    if (down) inputQueue.notePress();
    const delivery = messages.event(down ? "keyDown" : "keyUp", focus?.number);
    if (!(yield* messages.toPrimary(delivery))) yield* messages.alongPath(delivery, focus);
    if (down && focus && !delivery.stopped && (!delivery.handled || delivery.passed)) this.type(key, focus);
  }

  private type({ name, character }: Key, field: Channel): void {
    const { member } = field;
    if (!member) return;
    const text = member.textData?.text ?? "";
    const [start, end] = this.selection;
    const step = start === end ? 1 : 0;
    const replace = (from: number, to: number, typed = ""): void => {
      this.player.setText(member, text.slice(0, Math.max(0, from)) + typed + text.slice(to));
      this.select(Math.max(0, from) + typed.length);
    };
    const extending = this.isHeld("shift");
    const caret = Math.min(this.selEnd, text.length);
    const moveTo = (offset: number): void => this.select(extending ? this.selStart : offset, offset);
    if (name === "tab" && member.textData?.autoTab !== false) this.focusAfter(field);
    else if (name === "backspace") replace(start - step, end);
    else if (name === "delete") replace(start, end + step);
    else if (name === "left") moveTo(Math.max(0, extending ? caret - 1 : start - step));
    else if (name === "right") moveTo(extending ? caret + 1 : end + step);
    else if (name === "up" || name === "down") moveTo(offsetBeside(member.layout as TextLayout, caret, name));
    else if (name === "home" || name === "end") moveTo(name === "home" ? 0 : text.length);
    else if ((character >= " " || name === "return" || name === "tab") && !this.isHeld("command"))
      replace(start, end, character);
  }

  private focusAfter(field: Channel): void {
    const fields = this.player.channels.sprites.filter((channel) => this.canEdit(channel));
    this.focusOn(fields[(fields.indexOf(field) + 1) % fields.length] ?? field);
  }
}
