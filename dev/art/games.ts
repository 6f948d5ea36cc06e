/** The art and sound of the two Lingo games, Pairs and Bricks. */

import type { VectorLayer } from "../../runtime/members/vector-shape/schema.ts";
import type { MemberData } from "../../runtime/movie/data.ts";
import { CastFolder } from "./cast-folder.ts";
import { speakers } from "./speaker.ts";

function drawing(name: string, width: number, height: number, layers: VectorLayer[]): MemberData {
  return { name, type: "vectorShape", width, height, regPoint: [width / 2, height / 2], layers };
}

function tone(name: string, frequency: number, ms: number): MemberData {
  return { name, type: "sound", tone: { frequency, ms, harmonics: [1, 0.3, 0.1], decay: 6 } };
}

/** Its fourth, fifth, sixth and eighth harmonics are a chord of C major. */
const FANFARE: MemberData = {
  name: "won sound",
  type: "sound",
  tone: { frequency: 130.81, ms: 750, harmonics: [0, 0, 0, 1, 1, 1, 0, 1], decay: 4 },
};

function panel(width: number, height: number, fill: string, stroke: string): MemberData {
  const shadows = [{ color: "#000000a0", blur: 30 }];
  return drawing("panel", width, height, [{ box: [0, 0, width, height], radius: 20, fill, stroke, shadows }]);
}

function buttons(name: string, text: string, up: string, down: string): MemberData[] {
  const face = (state: string, fill: string, drop: number): MemberData =>
    drawing(`${name} ${state}`, 160, 48, [
      { box: [0, drop, 160, 46], radius: 23, fill },
      { text, at: [80, 29.5 + drop], fontSize: 18, bold: true, alignment: "center", fill: "#14171f" },
    ]);
  return [face("up", up, 0), face("down", down, 2)];
}

/** A polygon round the middle of a card, whose corners are by turns far from it and near. */
function burst(points: number, far: number, near: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [radius, angle] = [index % 2 ? near : far, (index * Math.PI) / points];
    return `${(42 + radius * Math.sin(angle)).toFixed(1)} ${(42 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

const faces = {
  sun: ["#e8890c", burst(12, 28, 19)],
  moon: ["#5b5fc7", "M50 17A26 26 0 1 0 66 54A21 21 0 0 1 50 17Z"],
  star: ["#c99a00", burst(5, 29, 12)],
  heart: ["#d6336c", "M42 66C8 44 18 18 33 21Q39 22 42 29Q45 22 51 21C66 18 76 44 42 66Z"],
  leaf: ["#2f9e44", "M20 64C14 32 36 18 65 19C66 48 52 70 20 64Z"],
  drop: ["#1c7ed6", "M42 15C52 30 61 39 61 49A19 19 0 0 1 23 49C23 39 32 30 42 15Z"],
  bolt: ["#9c36b5", "M48 14L24 46H39L35 70L60 36H45Z"],
  gem: ["#0c8599", "M29 22H55L68 37L42 67L16 37Z"],
} as const;

export function writePairsCast(): void {
  const cast = new CastFolder("pairs");
  const card = (name: string, fill: string, layers: VectorLayer[]): MemberData =>
    drawing(name, 84, 84, [{ box: [0, 0, 84, 84], radius: 12, fill }, ...layers]);
  cast.members.push(
    card("card back", "#1f6f66", [
      { box: [7, 7, 70, 70], radius: 7, stroke: "#4fa89b", strokeWidth: 1.5 },
      { path: burst(4, 17, 6), fill: "#7cc9bc" },
    ]),
    ...Object.entries(faces).map(([name, [fill, path]]) => card(name, "#fbf7ec", [{ path, fill }])),
    ...buttons("again", "Play again", "#ffd166", "#e0b24c"),
    tone("flip sound", 520, 90),
    tone("match sound", 880, 320),
    tone("miss sound", 220, 180),
    ...speakers("#16403d", "#2c6a63", "#a9d6cf"),
    panel(340, 200, "#0b2221", "#2c6a63"),
    FANFARE,
  );
  cast.finish();
}

export function writeBricksCast(): void {
  const cast = new CastFolder("bricks");
  const rows = ["#ff6b6b", "#ffa94d", "#ffd43b", "#69db7c", "#4dabf7"];
  cast.members.push(
    ...rows.map((fill, index) =>
      drawing(`brick ${index + 1}`, 54, 16, [
        { box: [0, 0, 54, 16], radius: 4, fill },
        { box: [3, 2, 48, 4], radius: 2, fill: "#ffffff", opacity: 0.3 },
      ]),
    ),
    drawing("paddle", 80, 12, [{ box: [0, 0, 80, 12], radius: 6, fill: "#e9ecf8" }]),
    drawing("ball", 12, 12, [{ box: [0, 0, 12, 12], radius: 6, fill: "#ffffff" }]),
    drawing("ceiling", 480, 40, [{ box: [0, 0, 480, 40], fill: "#1f2440" }]),
    ...buttons("play", "Play", "#74c0fc", "#559fdb"),
    tone("brick sound", 740, 80),
    tone("paddle sound", 370, 80),
    tone("lost sound", 130, 450),
    ...speakers("#00000000", "#00000000", "#aab2d5"),
    ...buttons("again", "Play again", "#74c0fc", "#559fdb"),
    FANFARE,
  );
  cast.finish();
}
