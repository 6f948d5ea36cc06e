import type { MemberKind } from "../../player/member/kind.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { Script } from "../../script/script.ts";
import { List, type Value } from "../../values/index.ts";
import { drawMedia } from "../placeholder/draw.ts";
import { PlaceholderTerms, SoundSwitch } from "../placeholder/terms.ts";
import { hitAt, viewOf } from "./placing.ts";
import { playbackOf } from "./playback.ts";
import { alreadyDoes, FlashSettings } from "./settings.ts";
import { FlashMovieSprite } from "./sprite.ts";

declare module "../../script/member/member.ts" {
  interface Member extends FlashSettings {}
}

export const flash: MemberKind = {
  isCentred: true,
  takesAnyTerm: true,
  alreadyDoes,
  terms: [PlaceholderTerms, SoundSwitch, FlashSettings],
  spriteTerms: () => FlashMovieSprite,
  start: playbackOf,
  draw(surface, sprite, _member, { player }) {
    const { settings, picture } = playbackOf(sprite, player);
    if (settings.imageEnabled === false) return;
    if (picture) {
      const [left, top, width, height] = viewOf(sprite, settings);
      surface.beginPath();
      surface.rect(0, 0, sprite.width, sprite.height);
      surface.clip();
      surface.transform(width / sprite.width, 0, 0, height / sprite.height, left, top);
    }
    drawMedia(surface, sprite, "Flash", player);
  },
  passesClicks(sprite, player) {
    const { eventPassMode = "passAlways" } = playbackOf(sprite, player).settings;
    if (eventPassMode === "passAlways" || eventPassMode === "passNever") return eventPassMode === "passAlways";
    return (hitAt(sprite, player, player.mouse.x, player.mouse.y) === "button") === (eventPassMode === "passButton");
  },
  receive(sprite, player, { answer, text }) {
    // Answers are looked up when their questions are asked.
    if (answer) return;
    player.inputQueue.enqueue(getUrl(text, sprite, player));
    player.scheduler.wake();
    player.scheduler.runUntil(player.scheduler.now);
  },
};

/** "lingo:" leads a statement, and "event:" a message with its arguments. Any other address goes to `on getURL`. */
function* getUrl(address: string, sprite: Channel, player: Player): Work {
  const { messages, movie } = player;
  const [, scheme = "", rest = ""] = /^\s*(lingo|event):\s*(.*)$/is.exec(address) ?? [];
  const [, message, args = ""] = /^"?(\w+)"?[\s,]*(.*)$/s.exec(rest) ?? [];
  if (scheme === "") {
    yield* messages.alongPath(messages.event("getURL", sprite.number, [address]), sprite);
  } else if (scheme.toLowerCase() === "event" && message) {
    const values = args.trim() === "" ? undefined : movie.lingo?.value(`[${args.replace(/^\((.*)\)\s*$/s, "$1")}]`);
    const parts: Value[] = values instanceof List ? values.items : [];
    yield* messages.alongPath(messages.event(message, sprite.number, parts), sprite);
  } else {
    yield* messages.toLevel(messages.event("getURL", sprite.number), [new Statement(rest)], "primary");
  }
}

/** Runs as a handler does, so that its errors are reported, and survived, as a script's are. */
class Statement extends Script {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  getURL(): unknown {
    return running().movie.lingo?.do(this.#text);
  }
}
