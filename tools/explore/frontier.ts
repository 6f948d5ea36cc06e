/** Decides where exploring goes on from, and how it plays there. */
import type { Archive } from "./archive.ts";
import type { Dice } from "./dice.ts";
import { KEY_MOVES, MOUSE_MOVES, type Move } from "./gestures.ts";
import type { Gesture, Moment } from "./moment.ts";
import type { Subject } from "./subject.ts";

/** Why a moment is worth going on from, with the share of turns that each reason gets. */
const REASONS = { discovery: 0.4, record: 0.4, state: 0.2 } as const;
type Reason = keyof typeof REASONS;

/** A scene gets half as many turns after it has been played for this long with nothing new. */
const PATIENCE_MS = 60_000;
const MOST_FRUITFUL = 40;

export class Scene {
  /** The indexes of the handlers that have run in it. */
  readonly handlers = new Set<number>();
  readonly fruitful: Gesture[] = [];
  readonly moments: Record<Reason, Moment[]> = { discovery: [], record: [], state: [] };
  /** How long it has been played since something was last found from it. */
  barrenMs = 0;
  readonly #scores = new Map<Move, { tries: number; finds: number }>();

  /** Notes how a way of playing did. */
  score(moves: readonly Move[], finds: number): void {
    for (const move of moves) {
      const { tries, finds: before } = this.#scores.get(move) ?? { tries: 0, finds: 0 };
      this.#scores.set(move, { tries: tries + 1, finds: before + finds });
    }
  }

  promiseOf(move: Move): number {
    const { tries = 0, finds = 0 } = this.#scores.get(move) ?? {};
    return (1 + finds) / (2 + tries);
  }

  remember(gesture: Gesture): void {
    if (gesture.inputs.length > 0 && this.fruitful.push(gesture) > MOST_FRUITFUL) this.fruitful.shift();
  }
}

export class Frontier {
  readonly #scenes = new Map<string, Scene>();
  readonly #turns = new Map<Moment, number>();
  /** By slot, the moment that has run the line most often. */
  readonly #holders = new Map<number, Moment>();
  readonly #recordsHeld = new Map<Moment, number>();

  constructor(
    private readonly subject: Subject,
    private readonly archive: Archive,
    private readonly dice: Dice,
  ) {}

  scene(name: string): Scene {
    const scene = this.#scenes.get(name) ?? new Scene();
    this.#scenes.set(name, scene);
    return scene;
  }

  add(moment: Moment): void {
    if (moment.isEnd) return;
    const { lines, sights, records, states } = moment.finds;
    const scene = this.scene(moment.scene);
    if (lines.length + sights.length > 0 || moment.parent === undefined) scene.moments.discovery.push(moment);
    else if (states.length > 0) scene.moments.state.push(moment);
    for (const slot of moment.lines) scene.handlers.add(this.subject.lines.handlerAt[slot] as number);
    if (records.length > 0) scene.moments.record.push(moment);
    this.#recordsHeld.set(moment, records.length);
    for (const [slot] of records) {
      const former = this.#holders.get(slot);
      if (former) this.#recordsHeld.set(former, (this.#recordsHeld.get(former) as number) - 1);
      this.#holders.set(slot, moment);
    }
  }

  /** Nothing, if the movie has ended wherever it has been. */
  choose(): Moment | undefined {
    const { dice } = this;
    const has = (scene: Scene, reason: Reason): boolean => scene.moments[reason].length > 0;
    const scenes = [...this.#scenes.values()];
    for (const { moments } of scenes) moments.record = moments.record.filter((each) => this.#recordsHeld.get(each));
    const reasons = (Object.keys(REASONS) as Reason[]).filter((reason) => scenes.some((scene) => has(scene, reason)));
    if (reasons.length === 0) return undefined;
    const reason = dice.weighted(reasons, (each) => REASONS[each]);
    const unrun = this.#unrunLines();
    const scene = dice.weighted(
      scenes.filter((each) => has(each, reason)),
      ({ handlers, barrenMs }) =>
        [...handlers].reduce((sum, each) => sum + (unrun[each] as number), 4) / (1 + barrenMs / PATIENCE_MS),
    );
    // The latest are furthest on, and so come first.
    const moments = scene.moments[reason];
    const moment = dice.weighted(
      [...moments.keys()],
      (index) => (1 + index) / (1 + (this.#turns.get(moments[index] as Moment) ?? 0)) ** 2,
    );
    const chosen = moments[moment] as Moment;
    this.#turns.set(chosen, (this.#turns.get(chosen) ?? 0) + 1);
    return chosen;
  }

  movesFor(scene: Scene): Move[] {
    const moves = [...MOUSE_MOVES, ...(this.subject.usesKeys ? KEY_MOVES : [])];
    return Array.from({ length: this.dice.between(1, 4) }, () =>
      this.dice.weighted(moves, (move) => scene.promiseOf(move) ** 2),
    );
  }

  /** By handler. */
  #unrunLines(): number[] {
    const { levels } = this.archive;
    return this.subject.lines.handlers.map(({ slots }) =>
      slots.reduce((sum, slot) => sum + Number(levels[slot] === 0), 0),
    );
  }
}
