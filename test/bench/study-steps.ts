/** What a step costs early and late in a game: the one named by DIRECTOR_FILE, with DIRECTOR_INPUT, or a made-up one. */
import { resolve } from "node:path";
import { checkpointLimits } from "../../pages/study/session/checkpoints.ts";
import { Session } from "../../pages/study/session/session.ts";
import { readRecording } from "../../tools/node/recording-file.ts";
import { projectsOf } from "../support/study.ts";
import { heapUsed, median } from "./measure.ts";

const [TEN_SECONDS, TEN_MINUTES] = [10_000, 600_000];
const [ROUNDS, STEPS] = [9, 10];

const isLine = ({ kind }) => kind === "line";
const steps = {
  "a line on": (session) => session.runUntil(isLine),
  "a line back": (session) => session.backUntil(isLine),
  "a frame on": (session) => session.stepFrame(),
  "a frame back": (session) =>
    session.seek({ clock: session.run.clock - Math.ceil(1000 / session.player.playhead.tempo.rate) }),
};

function playOn(session, milliseconds) {
  session.play({ replay: true });
  session.advance(milliseconds);
  return session;
}

/** The milliseconds of each of the first steps after a pause. */
function timesOf(step, session) {
  session.pause();
  return Array.from({ length: STEPS }, () => {
    const start = performance.now();
    step(session);
    return performance.now() - start;
  });
}

const memoryUsed = () => heapUsed() + process.memoryUsage().arrayBuffers;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export async function* stepFigures() {
  const { DIRECTOR_FILE = "test/pages/study/busy-game", DIRECTOR_INPUT } = process.env;
  const movie = (await projectsOf(resolve(DIRECTOR_FILE)))().movie.value;
  const recording = DIRECTOR_INPUT ? readRecording(DIRECTOR_INPUT) : { seed: 1, inputs: [] };
  const late = playOn(new Session(movie, recording), TEN_MINUTES);
  let slowest = 0;
  for (const [name, step] of Object.entries(steps)) {
    // Each round pauses at another distance from the last checkpoint.
    const rounds = Array.from({ length: ROUNDS }, (_, round) => [
      timesOf(step, playOn(new Session(movie, recording), TEN_SECONDS + round * 230)),
      timesOf(step, playOn(late, TEN_SECONDS + 230)),
    ]);
    const [earlyMs, lateMs] = [0, 1].map((which) => median(rounds.map((times) => mean(times[which]))));
    slowest = Math.max(slowest, ...rounds.flatMap(([, times]) => times));
    yield { name: `Stepping ${name} after ten minutes of play`, value: lateMs, unit: "ms" };
    yield { name: "  To after ten seconds", value: lateMs / earlyMs, unit: "x", noise: 1.2, atMost: 2 };
  }
  yield { name: "The slowest of those steps", value: slowest, unit: "ms" };

  const withCheckpoints = memoryUsed();
  late.checkpoints.forget(() => true);
  yield {
    name: "The memory that the checkpoints take by then",
    value: (withCheckpoints - memoryUsed()) / 1e6,
    unit: "MB",
    atMost: checkpointLimits.bytes / 1e6,
  };
}
