import { type Member, member, newMember, newPicture, newSound } from "exitframe";
import type { SoundEvent } from "../engine/automaton.ts";
import type { Game } from "../game.ts";
import { music } from "../media/music.ts";
import { CELL, pictureOf } from "../media/pixel-art.ts";
import { SAMPLE_RATE, soundEffect } from "../media/synthesis.ts";

/** How long a channel counts as busy. Nothing waits on it, and the true length is not known until it is heard. */
const NOMINAL_MS = 1000;

/** The cast members that one seed gives a game. Each is made when it is first wanted. */
export class Artwork {
  private readonly made = new Map<string, Member>();

  constructor(private readonly game: Game) {}

  picture(character: string): Member {
    return this.once(`cell ${character}`, () => {
      const picture = pictureOf(character, this.game);
      if (picture) return newPicture(picture);
      const { font, fontSize, fontStyle, color, alignment, regPoint } = member("letter");
      return Object.assign(newMember("text"), {
        text: character,
        width: CELL,
        font,
        fontSize,
        fontStyle,
        color,
        alignment,
        regPoint,
      });
    });
  }

  effect({ name, voices }: SoundEvent): Member {
    const samples = (): Float32Array => soundEffect(name, voices, this.game.seed ?? 0);
    return this.once(name, () => newSound(NOMINAL_MS, SAMPLE_RATE, samples), `${name},${voices}`);
  }

  music(): Member {
    const samples = (): Float32Array => music(this.game.seed ?? 0);
    return this.once("music", () => Object.assign(newSound(NOMINAL_MS, SAMPLE_RATE, samples), { loop: true }));
  }

  private once(name: string, make: () => Member, key = name): Member {
    const known = this.made.get(key) ?? Object.assign(make(), { name });
    this.made.set(key, known);
    return known;
  }
}
