import { member, ParentScript, puppetSound, puppetSprite, random, sprite } from "exitframe";
import { Automaton } from "../engine/automaton.ts";
import { SIDE } from "../engine/grid.ts";
import type { Game } from "../game.ts";
import { CELL } from "../media/pixel-art.ts";
import { Artwork } from "./artwork.ts";

const MUSIC_CHANNEL = 1;
const EFFECT_CHANNELS = 7;
const ROLL_SIDES = 2 ** 30;

/** Joins the automaton to the stage: the first 256 sprites are its cells. The game is the JSON in the field "game". */
export class Cabinet extends ParentScript {
  /** Ticks until the next step. */
  countdown = 0;
  /** The grid stands still until the first game, and moves behind the other screens after that. */
  begun = false;
  effectsPlayed = 0;
  #game: Game = JSON.parse(member("game").text);
  #artwork = new Artwork(this.#game);
  readonly #automaton = new Automaton(this.#game);

  get game(): Game {
    return this.#game;
  }

  get automaton(): Automaton {
    return this.#automaton;
  }

  begin(): void {
    this.begun = true;
    this.#automaton.restart();
    this.draw();
    this.playMusic();
  }

  /** Counts a tick, and says whether a step is due. */
  due(ticksPerStep: number): boolean {
    this.countdown -= 1;
    if (this.countdown > 0) return false;
    this.countdown = ticksPerStep;
    return this.begun;
  }

  step(pad: number): void {
    this.#automaton.step(pad, () => random(ROLL_SIDES) / ROLL_SIDES);
    this.draw();
    for (const sound of this.#game.se === false ? [] : this.#automaton.sounds) {
      puppetSound(MUSIC_CHANNEL + 1 + (this.effectsPlayed++ % EFFECT_CHANNELS), this.#artwork.effect(sound));
    }
    if (this.#automaton.over) puppetSound(MUSIC_CHANNEL, 0);
  }

  reseed(seed: number): void {
    this.#game = { ...this.#game, seed };
    this.#artwork = new Artwork(this.#game);
    this.draw();
    if (this.begun && !this.#automaton.over) this.playMusic();
  }

  draw(): void {
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      const character = this.#automaton.characterAt(cell % SIDE, Math.floor(cell / SIDE));
      sprite(cell + 1).member = character === " " ? 0 : this.#artwork.picture(character);
    }
  }

  layOutCells(): void {
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      puppetSprite(cell + 1, true);
      const [locH, locV] = [(cell % SIDE) * CELL, (Math.floor(cell / SIDE) + 1) * CELL];
      Object.assign(sprite(cell + 1), { locH, locV, accessibleLabel: "" });
    }
  }

  playMusic(): void {
    if (this.#game.bgm !== false) puppetSound(MUSIC_CHANNEL, this.#artwork.music());
  }
}
