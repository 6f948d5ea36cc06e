import type { Project } from "../session/project.ts";
import type { Session } from "../session/session.ts";
import { Refusal, SimonRobot } from "./simon-robot.ts";
import type { LessonStep } from "./steps.ts";

const lessonSeed = 11;

/** Drives the movie to a step's moment. Returns why it could not, if the visitor's edits stand in the way. */
export function leadTo(
  { lead, haltsAt, pauses, file }: LessonStep,
  session: Session,
  project: Project,
): string | undefined {
  const robot = new SimonRobot(session.movie, lessonSeed);
  let problem: string | undefined;
  try {
    lead(robot);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem = error.message;
  }
  session.pause();
  session.load(robot.recording);
  session.end = Math.max(session.end, robot.player.time);
  session.seek({ clock: robot.player.time });
  const lines = project.textOf(file).split("\n");
  if (haltsAt)
    session.backUntil((each) => each.kind === "line" && each.file === file && haltsAt.test(lines[each.line - 1] ?? ""));
  else if (!pauses) session.play();
  return problem;
}
