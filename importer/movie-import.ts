import type { MemberData, MovieData } from "../runtime/movie/data.ts";
import { allMembers, START_UP_CAST } from "../runtime/movie/source.ts";
import { type CastSetting, importCast } from "./cast-import.ts";
import { type CastContents, Casts, type Slot } from "./casts.ts";
import { decodeTextFile } from "./container/character-set.ts";
import { Container } from "./container/container.ts";
import { copyDataFiles } from "./data-files.ts";
import { isCastFile, stemOf } from "./file-names.ts";
import { MovieFiles, safeName } from "./folder.ts";
import { fingerprintOf } from "./identity.ts";
import type { Job } from "./job.ts";
import { importLimits } from "./limits.ts";
import { LinkedFiles } from "./linked-files.ts";
import { linkedType } from "./linked-types.ts";
import { builtInPalette, colorList } from "./members/palette.ts";
import { asTextFile } from "./members/script.ts";
import { type ScriptText, scriptText } from "./members/script-text.ts";
import { Mentions } from "./mentions.ts";
import { readSmall } from "./source.ts";
import { decodeTimeline } from "./timeline.ts";

const playedFilesCast = "Played files";

/** Turns one Director file into a movie.json and its files, under `prefix` in the job's folder. */
export class MovieImport {
  readonly mentions = new Mentions();
  readonly files: MovieFiles;
  /** Of its Director file, once that is decoded. */
  fingerprint = "";
  readonly #scripts = new Map<Slot, ScriptText | undefined>();
  readonly #linked: LinkedFiles;

  constructor(
    private readonly job: Job,
    private readonly name: string,
    private readonly prefix: string,
  ) {
    this.files = new MovieFiles(job.folder, prefix);
    this.#linked = new LinkedFiles(job.source, this.files);
    for (const value of Object.values(job.params ?? {})) this.mentions.addSettings(value);
  }

  async decode(): Promise<MovieData> {
    const { source, encoding } = this.job;
    const content = await source.read(this.name);
    this.fingerprint = fingerprintOf(content);
    const file = new Container(content, { encoding });
    const casts = new Casts(source, file, this.#note);
    await casts.read(this.name);
    // Scripts come first, since whether they swap casts decides how the score names members.
    this.#readScripts(casts.libraries);
    const swappable = source.names.filter((name) => this.#couldSwapIn(name));
    if (swappable.length > 0) {
      await casts.readSwappable(swappable);
      this.#readScripts(casts.swappable.values());
    }
    const { header, channels } = decodeTimeline(file, this.name, casts, this.#note);
    const data: MovieData = { ...header, ...(await this.#importCasts(casts, channels.tiles)), ...channels };
    const palettes = [...casts.builtInPalettes].filter((name) => name !== "systemMac");
    data.palettes = nonEmpty(palettes.map((name) => [name, colorList(builtInPalette(name, 8))]));
    if (this.prefix === "") await this.#addStartUp(data, file);
    await this.#addLooseFiles(data, file);
    return data;
  }

  #couldSwapIn(name: string): boolean {
    const { mentions, job } = this;
    if (!isCastFile(name) || name === this.name) return false;
    return (
      job.choice.isWanted(job.home + name) || (mentions.swapsCasts && (!name.includes("/") || mentions.couldName(name)))
    );
  }

  #readScripts(casts: Iterable<CastContents>): void {
    for (const { slots } of casts) {
      for (const slot of [...slots.values()].filter((each) => !this.#scripts.has(each))) {
        const script = scriptText(slot, this.job.distrust);
        this.#scripts.set(slot, script);
        if (script?.text) this.mentions.addScript(script.text);
      }
    }
  }

  async #importCasts(
    casts: Casts,
    tiles: MovieData["tiles"] = [],
  ): Promise<Pick<MovieData, "castName" | "cast" | "castLibs" | "castFiles">> {
    // A file that several libraries link, or that can also be swapped in, is written once.
    const distinct = new Map<CastContents["slots"], CastContents>();
    for (const cast of [...casts.libraries, ...casts.swappable.values()]) {
      if (!distinct.has(cast.slots)) distinct.set(cast.slots, cast);
    }
    const total = [...distinct.keys()].reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    const setting: CastSetting = {
      source: this.job.source,
      casts,
      files: this.files,
      linked: this.#linked,
      tiles,
      scripts: this.#scripts,
      note: this.#note,
      convertVideo: this.job.convertVideo,
      defersPictures: this.job.defersPictures,
      flashWarning: this.job.flashWarning,
      beforeMember: () => this.job.progress?.(this.name, done++, total),
    };
    const imported = new Map<CastContents["slots"], MemberData[]>();
    for (const [slots, cast] of distinct) {
      const folder = this.files.folderName(`cast/${safeName(cast.name) || "cast"}`, imported.size + 1);
      imported.set(slots, await importCast(cast, folder, setting));
    }
    const membersOf = ({ slots }: CastContents): MemberData[] => imported.get(slots) ?? [];
    const [first, ...others] = casts.libraries;
    const castLibs = others.map((cast) => ({ name: cast.name, fileName: cast.fileName, members: membersOf(cast) }));
    return {
      castName: first && first.name !== "Internal" ? first.name : undefined,
      cast: first ? membersOf(first) : [],
      castLibs: castLibs.length > 0 ? castLibs : undefined,
      castFiles: nonEmpty([...casts.swappable].map(([name, cast]) => [name, membersOf(cast)])),
    };
  }

  /** A projector runs the `startUp` handler of the lingo.ini beside it before its first movie. */
  async #addStartUp(data: MovieData, { config: { characters } }: Container): Promise<void> {
    const { source } = this.job;
    const name = source.names.find((each) => each.toLowerCase() === START_UP_CAST);
    const content = name && !/\.dcr$/i.test(this.name) && (await readSmall(source, name, importLimits.textSize));
    const text = content ? asTextFile(decodeTextFile(content, characters.forText(content))) : "";
    if (!/^\s*on\s+startup\b/im.test(text)) return;
    this.mentions.addScript(text);
    const members = [
      { name: "startUp", type: "movieScript", file: this.files.save("startUp", 1, "ls", text) } as const,
    ];
    data.castLibs = [...(data.castLibs ?? []), { name: START_UP_CAST, members }];
  }

  /** The pictures, sounds and text beside the movie that its scripts load. */
  async #addLooseFiles(data: MovieData, { config }: Container): Promise<void> {
    const { mentions } = this;
    for (const member of allMembers(data)) {
      if ("text" in member && member.text) mentions.addText(member.text);
      if (member.type === "linkedMovie") mentions.addText(`${stemOf(member.fileName)}.dir`);
      if (member.type === "swa" && member.url) mentions.addStream(member.url);
    }
    for (const attached of data.score.flatMap(({ behaviors = [] }) => behaviors)) {
      const parameters = typeof attached === "object" && "parameters" in attached ? attached.parameters : undefined;
      for (const value of Object.values(parameters ?? {})) {
        mentions.addSettings(
          typeof value === "object" && value && "lingo" in value ? String(value.lingo) : String(value),
        );
      }
    }
    await copyDataFiles(this.job, mentions, config.characters, this.#note);
    const { source, choice, home, folder } = this.job;
    const media = source.names.filter(linkedType);
    const names = mentions.loadsMedia
      ? choice.pick(media, home, mentions)
      : media.filter((name) => this.prefix === "" && choice.isWanted(name));
    for (const name of await this.#linked.takeAll(names, this.#note)) folder.leftOut.add(home + name);
    data.linkedFiles = nonEmpty([...this.#linked.members]);
    const members = mentions.playsFiles ? this.#linked.sounds : [];
    if (members.length > 0) data.castLibs = [...(data.castLibs ?? []), { name: playedFilesCast, members }];
  }

  readonly #note = (message: string, member?: string): void => {
    this.job.notes.push({ file: this.name, member, message });
  };
}

function nonEmpty<T>(entries: [string, T][]): Record<string, T> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
