import { resolve } from "node:path";
import { Player } from "exitframe";
import { rolldown } from "rolldown";
import { checkpointLimits } from "../../pages/study/session/checkpoints.ts";
import { Session } from "../../pages/study/session/session.ts";
import { projectsOf } from "../support/study.ts";
import { heapUsed, median, race } from "./measure.ts";
import { stepFigures } from "./study-steps.ts";

const TEN_MINUTES = 600_000;

/** Games of eight rounds, each ended by a miss. */
function recordingOf(movie, milliseconds) {
  const player = new Player(movie);
  const click = (sprite) => {
    player.advance(300);
    player.input({ kind: "down", sprite });
    player.advance(200);
    player.input({ kind: "up", sprite });
  };
  while (player.time < milliseconds) {
    click(5);
    while (player.marker !== "end") {
      while (player.marker === "play") player.advance(100);
      const pattern = [...player.globals.get("gPattern")];
      for (const light of pattern.length < 8 ? pattern : [(pattern[0] % 3) + 1]) click(light);
    }
  }
  return player.recording;
}

/** The player and Simon's scripts in a bundle of their own, with or without the player's tests for an observer. */
async function simonPlayer(movie, traces) {
  const files = [...movie.scripts.keys()];
  const entry = `export { Player } from "exitframe";
    ${files.map((file, index) => `import * as s${index} from ${JSON.stringify(resolve("movies/simon", file))};`).join("\n")}
    export const scripts = [${files.map((_, index) => `Object.values(s${index}).find((each) => typeof each === "function")`)}];`;
  let removed = 0;
  const plugin = {
    name: "entry",
    resolveId: (id) => ({ entry: id, exitframe: resolve("runtime/index.ts") })[id],
    load: (id) => (id === "entry" ? entry : null),
    transform: (code) =>
      traces ? null : code.replace(/\bif \((this\.)?(player|this)\.observed\b/g, () => `if (${++removed < 0}`),
  };
  const { output } = await (
    await rolldown({ input: "entry", plugins: [plugin], platform: "browser", logLevel: "silent" })
  ).generate({
    format: "cjs",
  });
  if (!traces && removed === 0) throw new Error("The player's tests for an observer were not found.");
  const built = {};
  new Function("exports", output[0].code)(built);
  const own = { ...movie, scripts: new Map(files.map((file, index) => [file, built.scripts[index]])) };
  return (recording) => new built.Player(own, recording).advance(TEN_MINUTES / 10);
}

export const readsDirectorFile = true;

export default async function* () {
  yield* stepFigures();

  const movie = (await projectsOf("simon-lingo"))().movie.value;
  const recording = recordingOf(movie, TEN_MINUTES);
  const session = new Session(movie, recording);
  session.play({ replay: true });
  session.advance(TEN_MINUTES);
  const targets = [5000, 30_000, 60_000, 150_000, 300_000, TEN_MINUTES];
  // Each place is timed by itself, the longest first, so that a short seek is not charged for a long one's garbage.
  const times = targets
    .toReversed()
    .flatMap((clock) => {
      // Each seek goes a little further back, since the last one has left checkpoints where it ended.
      let seeks = 0;
      return race([() => session.seek({ clock: clock - (clock / 200) * seeks++ })]);
    })
    .reverse();
  const slowest = Math.min(...targets.map((clock, index) => clock / times[index]));
  yield {
    name: "Seeking in ten minutes of Simon, at its slowest, to playing there",
    value: slowest,
    unit: "x",
    atLeast: 2000,
  };
  const [afterEdit] = race([() => new Session(movie, recording).seek({ clock: TEN_MINUTES })], 5);
  yield { name: "Seeking to its end with no checkpoints, as after an edit", value: afterEdit, unit: "ms" };

  const long = new Session(movie, recordingOf(movie, 12 * TEN_MINUTES));
  long.play({ replay: true });
  long.advance(6 * TEN_MINUTES);
  long.checkpoints.forget(() => true);
  const before = heapUsed();
  long.advance(6 * TEN_MINUTES);
  const withCheckpoints = heapUsed();
  long.checkpoints.forget(() => true);
  yield {
    name: "The heap's growth in a second hour of play, checkpoints apart",
    value: (heapUsed() - before) / 1000,
    unit: "kB",
    noise: 250,
    atMost: 500,
  };
  yield {
    name: "The checkpoints of that hour",
    value: (withCheckpoints - heapUsed()) / 1e6,
    unit: "MB",
    atMost: checkpointLimits.bytes / 1e6,
  };
  yield { name: "Rows in the log by then", value: long.log.rows.length, unit: "rows", atMost: 1000 };

  // Two copies of the same code can differ by more than this figure, so it is the median of several fresh pairs.
  const game = (await projectsOf("simon"))().original;
  const ratios = [];
  for (let pair = 0; pair < 9; pair++) {
    const players = [await simonPlayer(game, true), await simonPlayer(game, false)];
    const jobs = players.map((play) => () => play(recording));
    race(jobs, 20);
    const [withTracing, without] = pair % 2 ? race(jobs, 61) : race(jobs.toReversed(), 61).toReversed();
    ratios.push(withTracing / without);
  }
  yield {
    name: "A game with the page closed, to one built with no tracing",
    value: median(ratios),
    unit: "x",
    noise: 0.05,
    atMost: 1.02,
  };
}
