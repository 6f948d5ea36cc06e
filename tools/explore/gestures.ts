/** Makes up what a player might do next, from what the stage shows. */

import { playbackOf } from "../../runtime/members/flash/playback.ts";
import type { Input, TimedInput } from "../../runtime/player/input/input.ts";
import type { Player } from "../../runtime/player/player.ts";
import type { Channel } from "../../runtime/player/sprite/channel.ts";
import { boundsOf, isOffStage } from "../../runtime/player/sprite/geometry.ts";
import { covers } from "../../runtime/player/sprite/hit-test.ts";
import { type Control, controlsOn } from "./controls.ts";
import type { Dice } from "./dice.ts";
import { callsIn, type FlashCall } from "./flash-calls.ts";
import type { Gesture } from "./moment.ts";
import type { Subject } from "./subject.ts";

export const MOUSE_MOVES = [
  "control",
  "sprite",
  "anywhere",
  "dragSprite",
  "drag",
  "hover",
  "follow",
  "wait",
  "again",
] as const;
export const KEY_MOVES = ["hold", "tap", "chord"] as const;
export type Move = (typeof MOUSE_MOVES)[number] | (typeof KEY_MOVES)[number];

/** One way to play, which a stretch of exploring keeps to. Leaving things out gets further than doing all at random. */
export interface Style {
  readonly moves: readonly Move[];
  readonly keys: readonly string[];
  /** The longest rest after a gesture. */
  readonly restMs: number;
  /** The channel that the mouse keeps to, once one has been chosen. */
  followed?: number;
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

const ARROWS = ["left", "right", "up", "down"];
const USUAL_KEYS = [...ARROWS, "space", "return", "1"];
const WORDS = ["ann", "bob", "7", "42", "hello"];
const LONGEST_RUBBED_OUT = 40;
const LONGEST_FLASH_WAIT_MS = 120_000;
const AIM_TRIES = 12;

/** The inputs of one gesture, as they are written down. */
class Sketch implements Gesture {
  readonly inputs: TimedInput[] = [];
  ms = 0;

  give(input: Input, thenWait = 0): this {
    this.inputs.push({ ...input, t: this.ms });
    return this.wait(thenWait);
  }

  wait(ms: number): this {
    this.ms += ms;
    return this;
  }
}

export class Gestures {
  /** How often each control has been used, by its member too. */
  readonly #uses = new Map<string, number>();
  readonly #flashCalls = new Map<string, readonly FlashCall[]>();

  constructor(
    private readonly subject: Pick<Subject, "keys" | "words">,
    private readonly dice: Dice,
  ) {}

  style(moves: readonly Move[]): Style {
    const { dice, subject } = this;
    const pool = dice.pick(
      [ARROWS, USUAL_KEYS, subject.keys, [...subject.keys, ...USUAL_KEYS]].filter((keys) => keys.length > 0),
    );
    // With repeats, so that one key may be pressed most of the time.
    const keys = Array.from({ length: dice.spread(1, 12) }, () => dice.pick(pool));
    return { moves, keys, restMs: dice.spread(50, 2500) };
  }

  /** `fruitful` are gestures that have led somewhere from this scene. */
  next(player: Player, style: Style, fruitful: readonly Gesture[]): Gesture {
    const { dice } = this;
    const move = dice.pick(style.moves);
    if (move === "again" && fruitful.length > 0) return dice.pick(fruitful);
    const sketch = new Sketch();
    if (player.keyboard.focus && dice.chance(0.25)) this.#type(sketch, player.keyboard.focus);
    else if (!(dice.chance(0.3) && this.#hearFromFlash(sketch, player))) this.#make(move, sketch, player, style);
    return { inputs: sketch.inputs, ms: sketch.ms + dice.between(style.restMs / 4, style.restMs) };
  }

  /** Two gestures of one length: a click or a drag of a control, and only a hover. Nothing, if it is covered. */
  trial(
    player: Player,
    { sprite }: Control,
    { drags, leadMs, restMs }: { readonly drags: boolean; readonly leadMs: number; readonly restMs: number },
  ): [use: Gesture, hover: Gesture] | undefined {
    const spot = this.#aim(player, sprite, true);
    if (!spot) return undefined;
    const sketch = new Sketch().wait(leadMs);
    if (drags) this.#drag(sketch, spot, this.#destination(player));
    else this.#click(sketch, spot);
    const { inputs, ms } = sketch.wait(restMs);
    return [
      { inputs, ms },
      { inputs: inputs.filter(({ kind }) => kind === "move"), ms },
    ];
  }

  #make(move: Move, sketch: Sketch, player: Player, style: Style): void {
    const { dice } = this;
    const anywhere = (): Spot => this.#anywhere(player);
    const onSprite = (): Spot => this.#onSomeSprite(player) ?? anywhere();
    const onControl = (): Spot => this.#onControl(player) ?? onSprite();
    const actions: Record<Move, () => unknown> = {
      control: () => this.#click(sketch, onControl()),
      again: () => this.#click(sketch, onControl()),
      sprite: () => this.#click(sketch, onSprite()),
      anywhere: () => this.#click(sketch, anywhere()),
      dragSprite: () => this.#drag(sketch, dice.chance(0.7) ? onControl() : onSprite(), this.#destination(player)),
      drag: () => this.#drag(sketch, anywhere(), anywhere()),
      hover: () => this.#slide(sketch, player.mouse, dice.chance(0.5) ? onSprite() : anywhere()),
      follow: () => this.#follow(sketch, player, style),
      wait: () => sketch.wait(dice.spread(500, 5000)),
      hold: () => this.#hold(sketch, [dice.pick(style.keys)], dice.spread(80, 2500)),
      tap: () => this.#hold(sketch, [dice.pick(style.keys)], dice.between(40, 120)),
      chord: () =>
        this.#hold(sketch, [...new Set([dice.pick(style.keys), dice.pick(style.keys)])], dice.spread(100, 1200)),
    };
    actions[move]();
  }

  /** Hovers first and holds for a few frames, since many buttons look for the mouse only once a frame. */
  #click(sketch: Sketch, spot: Spot): void {
    const { dice } = this;
    sketch.give({ kind: "move", ...spot }, dice.between(70, 200));
    for (let clicks = dice.chance(0.1) ? 2 : 1; clicks > 0; clicks--) {
      sketch.give({ kind: "down", ...spot }, dice.chance(0.1) ? dice.spread(200, 2000) : dice.between(70, 140));
      sketch.give({ kind: "up", ...spot }, 60);
    }
  }

  #drag(sketch: Sketch, from: Spot, to: Spot): void {
    sketch.give({ kind: "move", ...from }, 120).give({ kind: "down", ...from }, this.dice.between(40, 160));
    this.#slide(sketch, from, to);
    sketch.wait(this.dice.pick([0, 150])).give({ kind: "up", ...to });
  }

  #slide(sketch: Sketch, from: Spot, to: Spot): void {
    const [steps, pace] = [this.dice.between(2, 6), this.dice.spread(20, 120)];
    for (let step = 1; step <= steps; step++) {
      const along = (start: number, stop: number): number => Math.round(start + ((stop - start) * step) / steps);
      sketch.give({ kind: "move", x: along(from.x, to.x), y: along(from.y, to.y) }, pace);
    }
  }

  /** Keeps to one sprite that scripts move, as a bat keeps to a ball. */
  #follow(sketch: Sketch, player: Player, style: Style): void {
    const moved = this.#shown(player).filter(({ heldByScript, puppet }) => heldByScript || puppet);
    const sprite = moved.find(({ number }) => number === style.followed) ?? this.dice.pick(moved);
    style.followed = sprite?.number;
    const spot = (sprite && this.#aim(player, sprite, false)) ?? this.#anywhere(player);
    if (this.dice.chance(0.25)) sketch.give({ kind: "down", ...spot }, 40).give({ kind: "up", ...spot });
    else sketch.give({ kind: "move", ...spot });
  }

  /** A key that is held repeats, as on a keyboard. */
  #hold(sketch: Sketch, keys: readonly string[], ms: number): void {
    const [delay, period] = [400, 100];
    for (const key of keys) sketch.give({ kind: "keydown", key }, this.dice.between(0, 60));
    sketch.wait(Math.min(ms, delay));
    for (let held = delay; held < ms; held += period)
      sketch.give({ kind: "keydown", key: keys.at(-1) as string }, period);
    for (const key of keys) sketch.give({ kind: "keyup", key });
  }

  #type(sketch: Sketch, { member }: Channel): void {
    const { dice, subject } = this;
    const word = dice.pick(subject.words.length > 0 && dice.chance(0.5) ? subject.words : WORDS);
    const rubbedOut = Array<string>(
      dice.chance(0.8) ? Math.min(member?.textData?.text?.length ?? 0, LONGEST_RUBBED_OUT) : 0,
    ).fill("backspace");
    for (const key of [...rubbedOut, ...word, ...(dice.chance(0.5) ? ["return"] : [])])
      sketch.give({ kind: "key", key: key === " " ? "space" : key }, 40);
  }

  /** Presses one of a Flash movie's buttons, or waits for a frame of it that calls Lingo. */
  #hearFromFlash(sketch: Sketch, player: Player): boolean {
    const calls = player.channels.sprites.flatMap((sprite) => {
      const data = sprite.member?.data;
      const path = data?.type === "flash" && player.movie.sounds.get(data.file);
      if (!path) return [];
      if (!this.#flashCalls.has(path)) this.#flashCalls.set(path, callsIn(path));
      const { settings, position, frameLength, rate } = playbackOf(sprite, player);
      return (this.#flashCalls.get(path) ?? []).flatMap(({ text, frame }) => {
        const dueIn = frame === undefined ? 0 : (frame - 1) * frameLength - position;
        const canCome =
          frame === undefined
            ? settings.buttonsEnabled !== false && this.#shown(player).includes(sprite)
            : rate > 0 && dueIn >= 0 && dueIn < LONGEST_FLASH_WAIT_MS;
        return canCome ? { sprite: sprite.number, text, dueIn } : [];
      });
    });
    if (calls.length === 0) return false;
    const { dueIn, ...call } = this.dice.pick(calls);
    sketch.wait(Math.ceil(dueIn)).give({ kind: "flash", ...call });
    return true;
  }

  #onControl(player: Player): Spot | undefined {
    const controls = controlsOn(player).map(({ id, sprite }) => ({ sprite, key: `${id} ${sprite.member?.title}` }));
    for (let tries = 0; tries < 3 && controls.length > 0; tries++) {
      const { sprite, key } = this.dice.weighted(controls, (each) => 1 / (1 + (this.#uses.get(each.key) ?? 0)));
      this.#uses.set(key, (this.#uses.get(key) ?? 0) + 1);
      const spot = this.#aim(player, sprite, true);
      if (spot) return spot;
    }
    return undefined;
  }

  #onSomeSprite(player: Player): Spot | undefined {
    const sprite = this.dice.pick(this.#shown(player));
    return sprite && this.#aim(player, sprite, false);
  }

  #destination(player: Player): Spot {
    return (this.dice.chance(0.6) && this.#onSomeSprite(player)) || this.#anywhere(player);
  }

  #shown(player: Player): Channel[] {
    return player.displayList().filter((sprite) => !isOffStage(sprite, player.movie.data.stage));
  }

  /** A pixel of the stage that the sprite covers. With `isClicked`, one where no other sprite would take the click. */
  #aim({ mouse, movie }: Player, sprite: Channel, isClicked: boolean): Spot | undefined {
    const { width, height } = movie.data.stage;
    const bounds = boundsOf(sprite);
    const [left, top] = [Math.max(0, bounds[0]), Math.max(0, bounds[1])];
    const [right, bottom] = [Math.min(width, bounds[2]) - 1, Math.min(height, bounds[3]) - 1];
    for (let tries = 0; tries < AIM_TRIES && left <= right && top <= bottom; tries++) {
      const [x, y] = [this.dice.between(left, right), this.dice.between(top, bottom)];
      if (covers(sprite, x, y) && (!isClicked || mouse.activeSpriteAt(x, y) === sprite)) return { x, y };
    }
    return undefined;
  }

  #anywhere({ movie }: Player): Spot {
    const { width, height } = movie.data.stage;
    return { x: this.dice.between(0, width - 1), y: this.dice.between(0, height - 1) };
  }
}
