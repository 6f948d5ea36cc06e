import type { Tone } from "../../runtime/members/sound/schema.ts";
import type { VectorLayer } from "../../runtime/members/vector-shape/schema.ts";
import type { MemberData } from "../../runtime/movie/data.ts";
import { toneToWav } from "../../runtime/movie/tone.ts";
import { CastFolder } from "./cast-folder.ts";
import { DENSITY, drawLamp, type LampLook } from "./simon-lamp.ts";
import { speakers } from "./speaker.ts";

type Light = LampLook & { readonly frequency: number };

/** The tones are a C major chord, so any pattern is a tune. */
const LIGHTS: Record<string, Light> = {
  lightA: {
    off: ["#7a1c28", "#33090f"],
    on: ["#ffd0c4", "#ff5c5c", "#e01e3c"],
    emblem: "M0-21 21 15H-21Z",
    frequency: 261.63,
  },
  lightB: {
    off: ["#11603a", "#052415"],
    on: ["#d6ffdc", "#3ee68a", "#0aa85a"],
    emblem: "M-17-17H17V17H-17Z",
    frequency: 329.63,
  },
  lightC: {
    off: ["#1b3f8c", "#091638"],
    on: ["#d4ecff", "#58a8ff", "#2260f0"],
    emblem: "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0Z",
    frequency: 392,
  },
};

/** For the lesson's last exercise. It is smaller, to fit above the others. */
const SPARE: Light = {
  off: ["#7d6110", "#332604"],
  on: ["#fff6cf", "#ffd84d", "#f0a90a"],
  emblem: "M0-22 22 0 0 22-22 0Z",
  frequency: 523.25,
};

const MISS: Tone = { frequency: 98, ms: 750, harmonics: [1, 0.6, 0.55, 0.3, 0.3, 0.15, 0.12], decay: 2.5 };
const QUIET = "#aab2cc";

export function writeSimonCast(): void {
  const cast = new CastFolder("simon");
  const addSound = (name: string, tone: Tone): unknown =>
    cast.members.push({ name, type: "sound", file: cast.file(name, "wav", toneToWav(tone)) });
  const addLight = (light: string, look: Light, size = 1): void => {
    for (const name of [`${light} off`, `${light} on`]) {
      const file = cast.file(name, "webp", drawLamp(look, name.endsWith("on"), DENSITY * size));
      cast.members.push({ name, type: "bitmap", file, density: DENSITY });
    }
    addSound(`${light} sound`, { frequency: look.frequency, ms: 480, harmonics: [1, 0.32, 0.1, 0.05], decay: 3 });
  };
  for (const [light, look] of Object.entries(LIGHTS)) addLight(light, look);
  addSound("miss sound", MISS);
  cast.members.push(
    vector("title", 160, 30, [
      { text: "SIMON", at: [0, 23], fontSize: 22, bold: true, letterSpacing: 7, fill: "#f2f4fb" },
    ]),
    vector("key caps", 326, 26, [0, 1, 2].flatMap(keyCap)),
    ...buttonPair("start", "Start"),
    ...speakers("#1b2030", "#3a4160", QUIET),
    ...buttonPair("again", "Play again"),
  );
  // New members go last, so that the others keep their numbers.
  addLight("lightD", SPARE, 0.6);
  cast.members.push(
    vector("key hints", 420, 16, [
      { text: "Space starts  ·  M mutes", at: [210, 13], fontSize: 12, alignment: "center", fill: "#8890ab" },
    ]),
    vector("new best", 420, 30, [
      { box: [148, 0, 124, 26], radius: 13, fill: "#ffd1661f", stroke: "#ffd166" },
      {
        text: "NEW BEST",
        at: [211, 18],
        fontSize: 14,
        bold: true,
        letterSpacing: 2,
        alignment: "center",
        fill: "#ffd166",
      },
    ]),
    halo("won", "#3ee68a"),
    halo("best", "#ffc23d"),
    halo("miss", "#ff4057"),
    { name: "won sound", type: "sound", tone: { frequency: 1046.5, ms: 380, harmonics: [0.4, 0.1], decay: 7 } },
    // Its fourth, fifth, sixth and eighth harmonics are a chord of C major.
    {
      name: "best sound",
      type: "sound",
      tone: { frequency: 130.81, ms: 750, harmonics: [0, 0, 0, 1, 1, 1, 0, 1], decay: 4 },
    },
  );
  cast.finish();
}

function halo(occasion: string, color: string): MemberData {
  return vector(`halo ${occasion}`, 500, 450, [
    { box: [0, 0, 500, 450], radius: 16, shadows: [{ color: `${color}c0`, blur: 44, inset: true }] },
  ]);
}

function buttonPair(name: string, text: string): MemberData[] {
  return [
    button(`${name} up`, text, 0, ["#ffd97a", "#f7b733"]),
    button(`${name} down`, text, 2, ["#eeb02e", "#f3c24f"]),
  ];
}

function vector(name: string, width: number, height: number, layers: VectorLayer[]): MemberData {
  return { name, type: "vectorShape", width, height, layers };
}

function keyCap(index: number): VectorLayer[] {
  const left = index * 150;
  return [
    { box: [left + 0.5, 0.5, 25, 25], radius: 6, fill: "#1b2030", stroke: "#3a4160" },
    { text: `${index + 1}`, at: [left + 13, 18], fontSize: 14, bold: true, alignment: "center", fill: QUIET },
  ];
}

function button(name: string, text: string, drop: number, [top, bottom]: [string, string]): MemberData {
  const fill = {
    from: [0, 0],
    to: [0, 50],
    stops: [
      [0, top],
      [1, bottom],
    ],
  } satisfies VectorLayer["fill"];
  return vector(name, 170, 52, [
    {
      box: [0, drop, 170, 50],
      radius: 25,
      fill,
      shadows: [{ color: "#f7b73340", offset: [0, 5 - drop], blur: 18 - 4 * drop }],
    },
    {
      text,
      at: [85, 32 + drop],
      fontSize: 20,
      bold: true,
      alignment: "center",
      letterSpacing: 0.5,
      fill: "#241800",
    },
  ]);
}
