import type { Project } from "../session/project.ts";
import { type Check, forgivesOnce, lightGoesOut, neverRepeats, speedsUp } from "./checks.ts";
import type { SimonRobot } from "./simon-robot.ts";

export interface LessonStep {
  readonly title: string;
  /** Paragraphs, with code between backticks. */
  readonly text: readonly string[];
  readonly file: string;
  /** Plays up to the moment that the step explains. */
  readonly lead: (robot: SimonRobot) => void;
  /** The movie halts the last time that it came to a line like this. Without one, it plays on unless it `pauses`. */
  readonly haltsAt?: RegExp;
  readonly pauses?: boolean;
  /** The line to bring into view, where the movie does not halt. */
  readonly shows?: RegExp;
  readonly offer?: { readonly label: string; readonly change: (project: Project) => void };
  readonly check?: Check;
  readonly hint?: string;
}

const [start, play, repeat, light] = ["start", "play", "repeat", "light"].map((name) => `scripts/${name}.ls`) as [
  string,
  string,
  string,
  string,
];

function rounds(count: number): LessonStep["lead"] {
  return (robot) => {
    robot.start();
    for (let round = 1; round < count; round++) robot.winRound();
  };
}

function restoreSlip(project: Project): void {
  project.edit(light, project.textOf(light).replace(/(on mouseUpOutside\b[^"]*)"off"/i, '$1"on"'));
  project.apply();
}

export const steps: readonly LessonStep[] = [
  {
    title: "A frame that loops",
    text: [
      "A Director movie is a strip of frames, and left alone the playhead runs off the end. Simon has just four: start, play, repeat and end. Each is a state of the game.",
      "Thirty times a second, the playhead tries to leave and the frame's script gets `exitFrame`. It answers `go to the frame`, so the playhead stays. The marked lines are running now. The game is live, so play a round if you like.",
    ],
    file: start,
    lead: (robot) => robot.wait(100),
  },
  {
    title: "One global holds the game",
    text: [
      "We have clicked Start for you, and stopped the movie inside `mouseUp`, just before the marked line.",
      "The line before it set `gPattern` to an empty list, as the Watcher shows. It is a global because three different scripts need it, and it must outlive them all. Nothing else about the game is stored: its length is the round, and the score.",
    ],
    file: start,
    lead: rounds(1),
    haltsAt: /go to frame "play"/i,
  },
  {
    title: "beginSprite adds a light",
    text: [
      "This is the start of round 3, and `gPattern` has just grown by one random light.",
      "A behaviour lives only while the playhead is on its frames. Looping keeps the same instance, but leaving and coming back makes a new one, and a new one gets `beginSprite`. So going to the play frame is all it takes to start a round.",
    ],
    file: play,
    lead: rounds(3),
    haltsAt: /member\("round"\)/i,
  },
  {
    title: "Timing without waiting",
    text: [
      "A handler that waited half a second would hold up the whole movie. This one never waits. It notes in `pNextTime` when the next change is due, and then glances at `the milliseconds` once a frame until that time has come.",
      "The script below is yours to edit. Change `500` to `200` and press Play: the movie is replayed with your version.",
    ],
    file: play,
    lead: rounds(2),
    haltsAt: /put "on" into/i,
  },
  {
    title: "A name is the switch",
    text: [
      'Each light has two pictures in the cast, named like "lightA off" and "lightA on", and a sound named "lightA sound".',
      'So no script needs a table of them. `put state into word 2` changes one word of the name, as it just has to `pName`, and the marked line asks for the member of that name. Press "Line" to run it and watch the light come on.',
    ],
    file: light,
    lead: (robot) => {
      robot.start();
      robot.player.input({ kind: "down", sprite: robot.pattern[0] ?? 1 });
    },
    haltsAt: /\.member = member\(pName\)/i,
  },
  {
    title: "A message to the frame",
    text: [
      "A light knows that it was clicked, but not whether that was right. It says `sendSprite(0, #clickSprite, me.spriteNum)`, and channel 0 is the frame script, which is where we have stopped.",
      "The Watcher shows the `light` that came with the message. The Messages tab shows `clickSprite` set in under the `mouseUp` that sent it.",
    ],
    file: repeat,
    lead: rounds(2),
    haltsAt: /if light <>/i,
  },
  {
    title: "A slip to mend",
    text: [
      "Press a light, slide off it and let go, and it gets `mouseUpOutside` instead of `mouseUp`. The column that this game comes from has a slip there, which is easy to make by copying a handler.",
      "Put the slip back, and we will press the green light and let go elsewhere. See what it does, then mend `mouseUpOutside` below and check your work.",
    ],
    file: light,
    lead: (robot) => {
      robot.start();
      robot.click(2, { slidesOff: true });
      robot.wait(100);
    },
    offer: { label: "Put the slip back", change: restoreSlip },
    check: lightGoesOut,
    shows: /^on mouseUpOutside/i,
  },
  {
    title: "Turning back time",
    text: [
      "We have just lost round 3. But the same seed and the same clicks always give the same game, so any moment can be had again.",
      "Drag the slider under the stage back by two seconds, to before the wrong click. Read `gPattern` in the Watcher, press Play, and win the round.",
    ],
    file: repeat,
    lead: (robot) => {
      rounds(3)(robot);
      robot.wait(2500);
      robot.click(robot.wrongLight);
      robot.wait(300);
    },
    pauses: true,
    shows: /go to frame "end"/i,
  },
  {
    title: "Exercise: speed up",
    text: [
      "Make the lights faster in each round than in the one before, but never lit for less than 100 milliseconds, however long the game goes on.",
    ],
    file: play,
    lead: rounds(1),
    check: speedsUp,
    shows: /the milliseconds \+ [^p]/i,
    hint: "The round is `gPattern.count`. `max(a, b)` gives the greater of two numbers.",
  },
  {
    title: "Exercise: no light twice",
    text: ["Two flashes of one light are hard to count. Keep the pattern random, but never let a light follow itself."],
    file: play,
    lead: rounds(1),
    check: neverRepeats,
    shows: /^on beginSprite/i,
    hint: "`getLast(gPattern)` is the light before. Choose again with `repeat while` for as long as they are equal.",
  },
  {
    title: "Exercise: a second chance",
    text: [
      "Forgive the first wrong click of each game, and let the player try again. The second one ends the game as before.",
    ],
    file: repeat,
    lead: rounds(1),
    check: forgivesOnce,
    shows: /^on clickSprite/i,
    hint: "A property would be forgotten each round, so use a global. A game is new if `gPattern.count` is 1 in `beginSprite`.",
  },
];
