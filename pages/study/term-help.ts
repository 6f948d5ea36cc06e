import { functions, membersNamed, type Term, theProperties } from "../../compiler/vocabulary/index.ts";

export interface Help {
  readonly form: string;
  readonly meaning: string;
}

/** The words of the language, and the player's events. The vocabulary has the rest. */
const words: ReadonlyMap<string, Help> = new Map(
  Object.entries({
    "on name me, a, b": "Begins a handler, which runs when a message of that name arrives.",
    "global name": "A variable that every script shares, and that lasts as long as the movie.",
    "property name": "A variable that belongs to one instance of this script.",
    me: "The instance whose handler is running. In TypeScript, this.",
    "repeat while, with, in": "A loop. One that watches the clock or the mouse lets time pass on each turn.",
    "case x of": "Runs the statements after the first value that equals x.",
    exit: "Leaves the handler. exit repeat leaves a loop.",
    "put x into y": "Sets a variable, a field or a chunk of text. With no into, prints to the Message window.",
    "word n of text": "A chunk of a string. Chunks count from 1, and can be set.",
    "char n of text": "One character of a string, counting from 1.",
    "item n of text": "A chunk of a string, between commas or whatever the itemDelimiter is.",
    "line n of text": "A chunk of a string, between line ends.",
    'field "name"': "The text of a field.",
    spriteNum: "The channel that this behaviour is attached to.",
    ancestor: "The object that gets the messages which this one does not handle.",
    beginSprite: "Sent once, when the playhead comes to a sprite's frames and a new instance is made.",
    endSprite: "Sent when the playhead leaves a sprite's frames.",
    prepareFrame: "Sent just before each frame is drawn.",
    enterFrame: "Sent just after each frame is drawn.",
    exitFrame: "Sent when a frame's time is up, before the playhead moves on.",
    startMovie: "Sent to movie scripts once the first frame has been drawn.",
    mouseDown: "Sent when the button goes down: to the sprite, then its member, the frame and the movie.",
    mouseUp: "Sent when the button comes up: to the sprite, then its member, the frame and the movie.",
    mouseUpOutside: "Sent to a sprite that was pressed, when the button comes up somewhere else.",
    keyDown: "Sent when a key goes down. the key says which.",
    keyUp: "Sent when a key comes up.",
    getPropertyDescriptionList: "Describes the properties that the score can set, and gives their defaults.",
  }).map(([form, meaning]) => [form.replace(/ .*/, "").toLowerCase(), { form, meaning }]),
);

function helpOf({ name, parameters, type, doc }: Term, prefix = ""): Help {
  const list = parameters ? `(${parameters.map((parameter) => parameter.name).join(", ")})` : "";
  return { form: `${prefix}${name}${list}${type === "void" ? "" : `: ${type}`}`, meaning: doc };
}

/** What a word means, given what comes before it on its line. */
export function helpFor(word: string, before: string): Help | undefined {
  if (/--|^[^"]*("[^"]*"[^"]*)*"[^"]*$/.test(before)) return undefined;
  const key = word.toLowerCase();
  const [member] = membersNamed(key);
  const property = /\bthe\s+$/i.test(before) ? theProperties.get(key) : undefined;
  if (property) return helpOf(property, "the.");
  if (/(\bthe\s+|\.)$/i.test(before) && member) return helpOf(member);
  const term = functions.get(key) ?? (member?.parameters && member);
  return words.get(key) ?? (term && helpOf(term));
}
