/** One searcher. It goes back to a moment that found something, plays on from there, and keeps what is new. */
import type { Recording } from "../../runtime/player/input/recording.ts";
import { Archive } from "./archive.ts";
import { controlsOn, type Effect, outlookOf, type Trial } from "./controls.ts";
import { Dice } from "./dice.ts";
import { Frontier } from "./frontier.ts";
import { Gestures } from "./gestures.ts";
import { type Finds, type Gesture, gesturesOf, type Moment, type Start } from "./moment.ts";
import { type Screen, Screens } from "./screens.ts";
import { movieName, partsOfSight, sceneOf } from "./sights.ts";
import type { Subject } from "./subject.ts";
import { Traveller } from "./traveller.ts";

/** What searchers tell each other. */
export type News = { readonly moment: Moment } | { readonly trial: Trial } | { readonly screen: Screen };

export interface SearchSettings {
  /** Tells this searcher's moments and choices from the others'. */
  readonly number: number;
  readonly seed: number;
  readonly starts: readonly Start[];
  readonly takesPictures: boolean;
}

/** How long one stretch plays on with nothing new. Each length gets about the same share of the time. */
const PATIENCES_MS = [1000, 4000, 15_000, 50_000];
/** Even one that keeps finding things gives others a turn. */
const MOST_STRETCH_MS = 180_000;
/** How long a control is given to do something, and how often one that has not is tried. */
const [TRIAL_MS, MOST_TRIALS] = [1500, 12];
/** Many games ignore clicks until someone has finished speaking. */
const SPEECH_MS = 12_000;
export const AFTER_INPUT_MS = 1000;
const NO_FINDS: Finds = { lines: [], sights: [], records: [], states: [] };

/** The way from the last moment that was kept to where the player is. */
interface Trail {
  from: Moment;
  gestures: Gesture[];
  lines: number[];
  sights: Set<string>;
}

export class Search {
  readonly archive: Archive;
  readonly traveller: Traveller;
  readonly screens = new Screens();
  /** By movie and control. */
  readonly trials = new Map<string, Trial[]>();
  /** How much this one had played when it last found a line or a sight. */
  lastFindMs = 0;
  /** Says when to stop. It is asked between gestures. */
  isLate: () => boolean = () => false;
  /** Hears of all that this one finds. */
  onNews: (news: News) => void = () => {};
  readonly #dice: Dice;
  readonly #frontier: Frontier;
  readonly #gestures: Gestures;
  /** The runs of each line before the latest gesture. */
  readonly #runsBefore: Uint32Array;
  #trail!: Trail;
  #made = 0;

  constructor(
    readonly subject: Subject,
    readonly settings: SearchSettings,
  ) {
    this.archive = new Archive(subject.lines.runs.length);
    this.traveller = new Traveller(subject);
    this.#dice = new Dice(settings.seed + 1000 * settings.number);
    this.#frontier = new Frontier(subject, this.archive, this.#dice);
    this.#gestures = new Gestures(subject, this.#dice);
    this.#runsBefore = new Uint32Array(subject.lines.runs.length);
  }

  hear(news: News): void {
    if ("screen" in news) this.screens.add(news.screen);
    else if ("trial" in news) {
      const key = `${news.trial.movie}\t${news.trial.control}`;
      this.trials.set(key, [...(this.trials.get(key) ?? []), news.trial]);
    } else {
      this.archive.add(news.moment);
      this.#frontier.add(news.moment);
    }
  }

  /** Plays a recording from one of the starts, and keeps what it finds. */
  follow(start: number, recording: Recording): void {
    const finds = NO_FINDS;
    const root = {
      id: this.#newId(),
      start,
      gestures: [],
      clock: 0,
      scene: "",
      lines: [],
      sights: [],
      finds,
      isEnd: false,
    };
    this.#tell({ moment: root });
    if (!this.#goTo(root)) return;
    for (const gesture of gesturesOf(recording, AFTER_INPUT_MS))
      if (!this.traveller.isOver && !this.isLate()) this.#play(gesture);
  }

  /** One stretch of play. False if there is nowhere to go on from. */
  step(): boolean {
    const from = this.#frontier.choose();
    if (!from || !this.#goTo(from)) return false;
    const [{ traveller }, dice] = [this, this.#dice];
    const scene = this.#frontier.scene(from.scene);
    const style = this.#gestures.style(this.#frontier.movesFor(scene));
    const [began, patience] = [traveller.played, dice.weighted(PATIENCES_MS, (ms) => 1 / ms)];
    let [worth, until] = [0, began + patience];
    this.#tryControls(from);
    while (traveller.played < Math.min(until, began + MOST_STRETCH_MS) && !traveller.isOver && !this.isLate()) {
      const here = this.#frontier.scene(sceneOf(traveller.player));
      const gesture = this.#gestures.next(traveller.player, style, here.fruitful);
      const finds = this.#play(gesture)?.finds;
      if (!finds) continue;
      const isDiscovery = finds.lines.length + finds.sights.length > 0;
      if (finds.lines.length > 0) here.remember(gesture);
      worth += finds.lines.length > 0 ? 1 : isDiscovery ? 0.3 : finds.records.length > 0 ? 0.05 : 0.01;
      if (isDiscovery) until = Math.max(until, traveller.played + patience);
    }
    scene.score(style.moves, Math.min(worth, 1));
    scene.barrenMs = (scene.barrenMs + traveller.played - began) * (1 - Math.min(worth, 1));
    return true;
  }

  #tell(news: News): void {
    this.hear(news);
    this.onNews(news);
  }

  #newId(): string {
    return `${this.settings.number}.${this.#made++}`;
  }

  #goTo(moment: Moment): boolean {
    if (!this.traveller.goTo(this.archive.pathTo(moment), this.settings.starts[moment.start] as Start, this.isLate))
      return false;
    this.#runsBefore.set(this.subject.lines.runs);
    this.#trail = { from: moment, gestures: [], lines: [], sights: new Set() };
    return true;
  }

  /** Uses the controls that have yet to be seen to do anything, and leaves the player back at the moment. */
  #tryControls(from: Moment): void {
    const { traveller } = this;
    const [movie, { frame }] = [movieName(traveller.player), traveller.player];
    const trialsOf = (id: string): Trial[] => this.trials.get(`${movie}\t${id}`) ?? [];
    const doubtful = controlsOn(traveller.player).filter(({ id }) => {
      const trials = trialsOf(id);
      const isOpen =
        trials.length < MOST_TRIALS && trials.every(({ effect, moment }) => effect !== "change" && moment !== from.id);
      return isOpen && this.#dice.chance(1 / (1 + trials.length) ** 2);
    });
    const planned = doubtful.slice(0, MOST_TRIALS).map((control) => {
      const { length } = trialsOf(control.id);
      const manner = {
        drags: length % 3 === 2,
        leadMs: length % 3 === 1 ? SPEECH_MS : 0,
        restMs: TRIAL_MS * (1 + (length % 2) * 2),
      };
      return [control.id, this.#gestures.trial(traveller.player, control, manner)] as const;
    });
    for (const [control, gestures] of planned) {
      const [used, hovered] = gestures?.map((gesture) => this.#outcomeOf(gesture, from)) ?? [];
      if (!used || !hovered) continue;
      const differences = [...used.sights]
        .filter((sight) => !hovered.sights.has(sight))
        .map((sight) => partsOfSight(sight)[0]);
      const isChanged = used.outlook !== hovered.outlook || differences.includes("outside");
      const effect: Effect = isChanged ? "change" : differences.includes("sound") ? "sound" : "nothing";
      this.#tell({ trial: { movie, control, effect, moment: from.id, frame } });
    }
  }

  #outcomeOf(gesture: Gesture, from: Moment): { outlook: string; sights: ReadonlySet<string> } | undefined {
    if (this.isLate()) return undefined;
    const sights = this.#play(gesture)?.sights ?? this.#trail.sights;
    const outcome = {
      outlook: this.traveller.isOver ? "over" : outlookOf(this.traveller.player),
      sights: new Set(sights),
    };
    return this.#goTo(from) ? outcome : undefined;
  }

  /** Gives the moment that it comes to, if that is worth keeping. */
  #play(gesture: Gesture): Moment | undefined {
    const [{ traveller, archive }, trail] = [this, this.#trail];
    traveller.play(gesture);
    const { player, fault, isOver } = traveller;
    const [sights, scene] = [traveller.sights.take(), sceneOf(player)];
    const slots = this.#slotsJustRun(scene);
    trail.gestures.push(gesture);
    for (const sight of sights) trail.sights.add(sight);
    // What comes just before an error must be found again on a way that a recording can go on from.
    const finds = fault ? NO_FINDS : archive.findsIn(player, scene, slots, this.subject.lines.runs, sights);
    const clock = trail.gestures.reduce((sum, { ms }) => sum + ms, trail.from.clock);
    const isDiscovery = finds.lines.length + finds.sights.length > 0;
    const isWorthKeeping = isOver
      ? isDiscovery || (fault && archive.isSoonest(fault, clock))
      : isDiscovery || finds.records.length + finds.states.length > 0;
    if (!isWorthKeeping) return undefined;
    const { from, gestures, lines } = trail;
    const moment = {
      id: this.#newId(),
      parent: from.id,
      start: from.start,
      gestures,
      clock,
      scene,
      lines,
      sights: [...trail.sights],
      finds,
      warnings: traveller.sights.warningsAmong(finds.sights),
      isEnd: isOver,
      fault,
    };
    this.#tell({ moment });
    this.#trail = { from: moment, gestures: [], lines: [], sights: new Set() };
    if (isDiscovery) this.lastFindMs = traveller.played;
    if (isDiscovery && !isOver) traveller.keep(moment);
    const screen = isDiscovery && this.settings.takesPictures && this.screens.take(player, moment);
    if (screen) this.#tell({ screen });
    return moment;
  }

  #slotsJustRun(scene: string): number[] {
    const [{ runs, handlerAt }, before] = [this.subject.lines, this.#runsBefore];
    const { handlers } = this.#frontier.scene(scene);
    const slots: number[] = [];
    for (let slot = 0; slot < runs.length; slot++) {
      if (runs[slot] === before[slot]) continue;
      if (before[slot] === 0) this.#trail.lines.push(slot);
      handlers.add(handlerAt[slot] as number);
      slots.push(slot);
    }
    before.set(runs);
    return slots;
  }
}
