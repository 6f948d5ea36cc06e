import { Behavior, go, Player, the } from "exitframe";

/** Holds the playhead on its frame. */
export class Loop extends Behavior {
  exitFrame() {
    go(the.frame);
  }
}

/** A picture from rows of letters: white `.`, black `#`, red `r`, green `g`, blue `b`, and a clear space. */
export function picture(...rows) {
  const colors = {
    ".": [255, 255, 255, 255],
    "#": [0, 0, 0, 255],
    r: [255, 0, 0, 255],
    g: [0, 255, 0, 255],
    b: [0, 0, 255, 255],
    " ": [0, 0, 0, 0],
  };
  return {
    width: rows[0].length,
    height: rows.length,
    data: Uint8ClampedArray.from([...rows.join("")].flatMap((cell) => colors[cell])),
  };
}

/**
 * A movie made in memory. `behaviors`, `movieScripts` and `pictures` map member names to classes and rasters; the
 * rest is movie.json. It always has a 20-pixel square named "box", and the behavior "Loop".
 */
export function movieOf({ behaviors = {}, movieScripts = {}, pictures = {}, cast = [], ...data } = {}) {
  const scripts = { Loop, ...behaviors };
  const members = (type, things) => Object.keys(things).map((name) => ({ name, type, file: name }));
  return {
    data: {
      format: 1,
      stage: { width: 100, height: 100 },
      tempo: 10,
      score: [],
      ...data,
      cast: [
        ...cast,
        ...members("bitmap", pictures).map((member) => ({ ...member, regPoint: [0, 0] })),
        { name: "box", type: "shape", width: 20, height: 20 },
        ...members("behavior", scripts),
        ...members("movieScript", movieScripts),
      ],
    },
    pictures: new Map(Object.entries(pictures)),
    sounds: new Map(),
    scripts: new Map(Object.entries({ ...scripts, ...movieScripts })),
  };
}

/** Starts a movie, and collects its trace. */
export function start(movie, options) {
  const player = new Player("data" in movie ? movie : movieOf(movie), options);
  const trace = [];
  player.observe((event) => trace.push(event));
  player.advance(0);
  return { player, trace };
}

/** The handlers that ran, as "exitFrame 2" for a channel and "exitFrame movie" otherwise. */
export function handlersIn(trace) {
  return trace
    .filter(({ kind }) => kind === "event")
    .map(({ event, channel, level }) => `${event} ${level === "member" ? level : (channel ?? level)}`);
}

/** A script class with an empty handler for each name. */
export function listener(Base, ...names) {
  class Listener extends Base {}
  for (const name of names) Listener.prototype[name] = () => {};
  return Listener;
}

export const looping = (frame = 1) => ({ channel: 0, frames: [frame, frame], behaviors: ["Loop"] });
