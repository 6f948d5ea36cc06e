import { type Member, member, newMember, newPicture, newSound } from "exitframe";
import type { SoundEvent } from "../engine/automaton.ts";
import type { Game } from "../game.ts";
import { music } from "../media/music.ts";
import { CELL, pictureOf } from "../media/pixel-art.ts";
import { SAMPLE_RATE, soundEffect } from "../media/synthesis.ts";

const MOST_REMEMBERED = 64;

/** Rewinding and editing start the movie again and again, and need not synthesise its sounds each time. */
const synthesised = new Map<string, Float32Array>();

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
    return this.sound(name, voices, (seed) => soundEffect(name, voices, seed));
  }

  music(): Member {
    return Object.assign(this.sound("music", 0, music), { loop: true });
  }

  private sound(name: string, voices: number, render: (seed: number) => Float32Array): Member {
    const { seed = 0 } = this.game;
    const key = `${name} ${voices} ${seed}`;
    return this.once(
      name,
      () => {
        if (synthesised.size > MOST_REMEMBERED) synthesised.clear();
        const samples = synthesised.get(key) ?? render(seed);
        synthesised.set(key, samples);
        return newSound(samples, SAMPLE_RATE);
      },
      key,
    );
  }

  private once(name: string, make: () => Member, key = name): Member {
    const known = this.made.get(key) ?? Object.assign(make(), { name });
    this.made.set(key, known);
    return known;
  }
}
