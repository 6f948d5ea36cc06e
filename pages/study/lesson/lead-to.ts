import type { Lesson, LessonStep } from "../material.ts";
import type { Project } from "../session/project.ts";
import type { Session } from "../session/session.ts";
import { drive } from "./drive.ts";
import { holds } from "./lines.ts";
import { Robot } from "./robot.ts";

/** Drives the movie to a step's moment. Says why it could not, if something stands in the way. */
export function leadTo(lesson: Lesson, step: LessonStep, session: Session, project: Project): string | undefined {
  const { moment, stop, pauses, file = "", seed } = step;
  const robot = new Robot(session.movie, seed);
  const problem = drive(robot, lesson, moment);
  session.pause();
  session.load(robot.player.recording);
  session.end = Math.max(session.end, robot.player.time);
  session.seek({ clock: robot.player.time });
  if (stop === undefined) {
    if (!pauses) session.play();
    return problem;
  }
  const lines = project.textOf(file).split("\n");
  session.backUntil((each) => each.kind === "line" && each.file === file && holds(lines[each.line - 1] ?? "", stop));
  return problem ?? (session.run.halt ? undefined : `The movie did not come to a line with: ${stop}`);
}
