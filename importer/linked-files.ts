/** Pictures, sounds and Flash movies that lie beside a movie as ordinary files. */

import type { MemberData } from "../runtime/movie/data.ts";
import { Bytes } from "./bytes.ts";
import { lastStep } from "./file-names.ts";
import { type MovieFiles, safeName } from "./folder.ts";
import { ImportError } from "./import-error.ts";
import { importLimits, megabytes } from "./limits.ts";
import { linkedType } from "./linked-types.ts";
import { swfTimeline } from "./members/flash.ts";
import { checkPictureFile, soundFileDuration } from "./members/media-file.ts";
import { pictAsPng } from "./members/pict.ts";
import { playableSound } from "./members/sound.ts";
import { readSmall, type Source } from "./source.ts";

export class LinkedFiles {
  /** By their paths from the movie's folder. */
  readonly members = new Map<string, MemberData>();
  #size = 0;

  constructor(
    private readonly source: Source,
    private readonly files: MovieFiles,
  ) {}

  /** Copies a file of a `linkedType`, once. A fault's message completes "the file, which". */
  async take(name: string): Promise<MemberData> {
    const member = this.members.get(name) ?? (await this.#copy(name));
    this.members.set(name, member);
    return member;
  }

  /** Takes those that scripts load. Gives the ones that it had to leave out. */
  async takeAll(names: readonly string[], note: (message: string) => void): Promise<string[]> {
    for (const name of names.slice(0, importLimits.looseFiles)) {
      await this.take(name).catch((error) => {
        if (!(error instanceof ImportError)) throw error;
        note(`may load "${name}", which ${error.message}; it is left out`);
      });
    }
    if (names.length > importLimits.looseFiles) {
      note(`may load ${names.length} pictures and sounds; those past ${importLimits.looseFiles} are left out`);
    }
    return names.filter((name) => !this.members.has(name));
  }

  /** The sounds, as the members that `sound playFile` looks for. */
  get sounds(): MemberData[] {
    const sounds = [...this.members].filter(([, { type }]) => type === "sound");
    return sounds.map(([path, member]) => ({ name: lastStep(path).normalize("NFC"), ...member }));
  }

  async #copy(name: string): Promise<MemberData> {
    const content = await readSmall(this.source, name, importLimits.linkedSize - this.#size);
    if (!content) throw new ImportError(`is past the limit of ${megabytes(importLimits.linkedSize)} of linked files`);
    this.#size += content.length;
    const [, stem = "", extension = ""] = /^(.*)\.(\w+)$/s.exec(lastStep(name)) ?? [];
    const save = (ending: string, bytes: Uint8Array): string =>
      this.files.save(`linked/${safeName(stem) || "file"}`, this.members.size + 1, ending, bytes);
    if (/^pi?ct$/i.test(extension)) {
      const png = pictAsPng(new Bytes(content, "picture"), (bytes) => this.files.reserve(bytes));
      return { type: "bitmap", file: save("png", png) };
    }
    if (linkedType(name) === "bitmap") {
      this.files.reserve(checkPictureFile(content) * 4);
      return { type: "bitmap", file: save(extension.toLowerCase(), content) };
    }
    if (linkedType(name) === "flash") {
      const timeline = swfTimeline(content);
      if (!timeline) throw new ImportError("has a damaged Flash movie");
      return { type: "flash", file: save("swf", content), ...timeline };
    }
    const sound = playableSound(new Bytes(content, "sound"));
    const duration = sound.duration ?? (await soundFileDuration(sound.content, `sound.${sound.extension}`));
    if (duration === undefined) throw new ImportError("has a damaged sound");
    return { type: "sound", file: save(sound.extension, sound.content), duration, leadIn: sound.leadIn };
  }
}
