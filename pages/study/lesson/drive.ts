/** Runs a lesson's Lingo. It has a player of its own, so it is as confined as any movie's, and shares no globals. */
import { type Movie, MovieScript, Player, type ScriptClass, ScriptError, type Value } from "exitframe";
import { type CompiledScript, compileScripts, instantiate } from "exitframe/compiler";
import type { Lesson, LessonStep } from "../material.ts";
import { HANDLERS_FILE, LESSON_FILE } from "./lines.ts";
import { COMMANDS, Refusal, Robot } from "./robot.ts";

const LONGEST_WAIT_MS = 60_000;

function commandsFor(robot: Robot): ScriptClass {
  class Commands extends MovieScript {}
  for (const name of COMMANDS) {
    Object.assign(Commands, { [name]: (first: Value, second: Value) => robot.obey(name, first, second) });
  }
  return Commands;
}

/** Each step's scripts are compiled once, however often it is checked. */
const compiledSteps = new WeakMap<Lesson, Map<string, readonly CompiledScript[]>>();

function compiled(lesson: Lesson, script: string): readonly CompiledScript[] {
  const texts = { [LESSON_FILE]: script, [HANDLERS_FILE]: lesson.files[HANDLERS_FILE] ?? "" };
  const steps = compiledSteps.get(lesson) ?? new Map();
  if (!steps.has(script))
    steps.set(
      script,
      compileScripts(Object.entries(texts).map(([file, text]) => ({ file, text, kind: "movieScript" }))),
    );
  compiledSteps.set(lesson, steps);
  return steps.get(script);
}

/** Says why the robot gave up, if it did. */
export function drive(robot: Robot, lesson: Lesson, script = ""): string | undefined {
  const scripts = new Map(compiled(lesson, script).map((each) => [each.file, instantiate(each)]));
  scripts.set("robot", commandsFor(robot));
  const cast = [...scripts.keys()].map((file) => ({ type: "movieScript" as const, file }));
  const data = { format: 1 as const, stage: { width: 1, height: 1 }, cast, score: [] };
  try {
    new Player({ data, scripts, pictures: new Map(), sounds: new Map() }, { frames: 1 }).advance(LONGEST_WAIT_MS);
    return undefined;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    if (error.cause instanceof Refusal) return error.cause.message;
    return `The lesson's own Lingo failed: ${error.report.split("\n", 1)[0]}`;
  }
}

/** Why a version of the movie fails a step's check, or nothing if it passes. */
export function refusalOf(movie: Movie, lesson: Lesson, { check, seed }: LessonStep): string | undefined {
  return drive(new Robot(movie, seed), lesson, check);
}
