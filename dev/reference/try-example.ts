/** Plays one example of the Reference in a movie that has whatever the example names. */
import { checkScripts, compileScripts, instantiate, type LingoSource, lingoHooks } from "../../compiler/index.ts";
import { type Movie, Player, ScriptError } from "../../runtime/index.ts";
import type { MemberData, MovieData } from "../../runtime/movie/data.ts";
import { painter } from "../../runtime/render/renderer.ts";
import { nodePlatform } from "../../tools/node/screenshot.ts";

/** `compiled` is all that can be asked of an example that uses variables or handlers which it does not show. */
export type Outcome = { verdict: "played" | "compiled" } | { verdict: "failed"; why: string };

const WORDS = "one two three, four five\r".repeat(12);
const SOUND = { file: "a.wav", duration: 900, cuePoints: [1, 2, 3].map((time) => ({ name: "cue", time })) };
const corners = Array.from({ length: 8 }, (_, index) => ({ at: [index * 5, (index % 2) * 9] as [number, number] }));

/** An example does not say what type its members have, so it is tried with each. */
const candidates: MemberData[] = [
  { type: "bitmap", file: "a.png" },
  { type: "text", text: WORDS, width: 200 },
  { type: "field", text: WORDS, width: 200 },
  { type: "sound", ...SOUND },
  { type: "button", buttonType: "checkBox", text: "Tick" },
  { type: "shape", width: 20, height: 20 },
  { type: "vectorPath", curves: [corners, corners, corners] },
  { type: "swa", url: "a.swa" },
  { type: "transition", transitionType: 1, duration: 250 },
  { type: "palette", colors: "#ffffff #000000" },
  { type: "cursor", frames: [] },
  { type: "font", font: "Face" },
  { type: "linkedMovie", fileName: "Other.dir", width: 50, height: 50 },
  { type: "parentScript", file: "parent.ls" },
];

export function tryExample(example: string): Outcome {
  const handlers = [...example.matchAll(/^on +(\w+)(.*)/gim)];
  const text = handlers.length > 0 ? example : `on example\n${example}\nend`;
  const sources: LingoSource[] = [
    { file: "example.ls", name: "example", kind: "movieScript", text },
    { file: "parent.ls", name: "parent", kind: "parentScript", text: "on new me\nreturn me\nend" },
  ];
  const { errors, unsupported, missing } = checkScripts(sources);
  const why = errors[0]?.message ?? (unsupported[0] && `${unsupported[0].term} is not supported`);
  if (why) return { verdict: "failed", why };
  if (missing.length > 0 || /^(global|property) /im.test(example) || handlers.some(([, , rest]) => rest?.trim()))
    return { verdict: "compiled" };

  const start = `on enterFrame\ndo "${handlers[0]?.[1] ?? "example"}"\nend`;
  if (!/^on enterFrame/im.test(text))
    sources.push({ file: "start.ls", name: "start", kind: "movieScript", text: start });
  const faults: string[] = [];
  for (const member of candidates) {
    const fault = faultOf(sources, movieFor(example, member, sources));
    if (fault === undefined) return { verdict: "played" };
    faults.push(fault);
  }
  return { verdict: "failed", why: faults.find((fault) => !fault.includes("its type is")) ?? faults.join() };
}

function movieFor(example: string, member: MemberData, sources: LingoSource[]): MovieData {
  const names = [...new Set([...example.matchAll(/"([^"]+)"/g)].map(([, name]) => name as string))];
  const numbers = [...example.matchAll(/\d+/g)].map(([digits]) => Number(digits)).filter((number) => number <= 1000);
  const members = Array.from({ length: Math.max(names.length, ...numbers, 1) }, (_, index) => ({
    ...member,
    name: names[index],
  }));
  const scripts = sources.map(({ kind, file }) => ({ type: kind, file }) as MemberData);
  return {
    format: 1,
    stage: { width: 320, height: 240 },
    tempo: 10,
    frames: 1000,
    markers: Object.fromEntries(names.map((name, index) => [name, index + 2])),
    cast: [...members, ...scripts],
    castLibs: [...names, "B", "C", "D", "E"].map((name) => ({ name, members })),
    score: Array.from({ length: 50 }, (_, index) => ({
      channel: index + 1,
      frames: [1, 1000],
      member: 1,
      loc: [9, 9],
    })),
  };
}

function faultOf(sources: LingoSource[], data: MovieData): string | undefined {
  const movie: Movie = {
    data,
    pictures: new Map([["a.png", { width: 8, height: 8, data: new Uint8ClampedArray(256).fill(255) }]]),
    sounds: new Map(),
    scripts: new Map(compileScripts(sources).map((script) => [script.file, instantiate(script)])),
    lingo: lingoHooks,
    paint: painter(nodePlatform),
  };
  try {
    const other = { ...movie, scripts: new Map(), data: { ...data, cast: [], score: [] } };
    const movies = new Map(Object.keys(data.markers ?? {}).map((name) => [name, other]));
    new Player({ ...movie, movies }).advance(50);
    return undefined;
  } catch (error) {
    if (error instanceof ScriptError) return error.message.split("\n")[0];
    throw error;
  }
}
