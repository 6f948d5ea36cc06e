import type { MemberKind } from "../../player/member/kind.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { Script } from "../../script/script.ts";
import { List, toBoolean, type Value } from "../../values/index.ts";
import { drawMedia } from "../placeholder/draw.ts";
import { PlaceholderTerms, SoundSwitch } from "../placeholder/terms.ts";
import { playbackOf } from "./playback.ts";
import { FlashMovieSprite } from "./sprite.ts";

declare module "../../script/member/member.ts" {
  interface Member extends FlashTerms {}
}

export abstract class FlashTerms extends MemberBase {
  /** Whether a Flash movie is seen. */
  get imageEnabled(): boolean {
    return dataOf<"flash">(this).imageEnabled ?? true;
  }
  set imageEnabled(enabled: boolean) {
    change(this, { imageEnabled: toBoolean(enabled) });
  }

  /** Whether a Flash movie's buttons answer the mouse. */
  get buttonsEnabled(): boolean {
    return dataOf<"flash">(this).buttonsEnabled ?? true;
  }
  set buttonsEnabled(enabled: boolean) {
    change(this, { buttonsEnabled: toBoolean(enabled) });
  }
}

export const flash: MemberKind = {
  isCentred: true,
  takesAnyTerm: true,
  terms: [PlaceholderTerms, SoundSwitch, FlashTerms],
  spriteTerms: () => FlashMovieSprite,
  start: playbackOf,
  draw(surface, sprite, _member, { player }) {
    if (playbackOf(sprite, player).settings.imageEnabled !== false) drawMedia(surface, sprite, "Flash");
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
