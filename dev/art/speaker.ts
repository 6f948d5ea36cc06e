import type { MemberData } from "../../runtime/movie/data.ts";

const WAVES = { on: "M26 18a5.5 5.5 0 0 1 0 8M29 14.5a10.5 10.5 0 0 1 0 15", off: "M27 18.5l7 7m0-7l-7 7" };

/** The two faces of a game's sound switch. */
export function speakers(face: string, edge: string, ink: string): MemberData[] {
  return Object.entries(WAVES).map(([state, waves]) => ({
    name: `sound ${state}`,
    type: "vectorShape",
    width: 44,
    height: 44,
    layers: [
      { box: [0.5, 0.5, 43, 43], radius: 22, fill: face, stroke: edge },
      { path: "M11 19h4l6-5v16l-6-5h-4z", fill: ink, stroke: ink, strokeWidth: 1.5 },
      { path: waves, stroke: ink, strokeWidth: 2 },
    ],
  }));
}
