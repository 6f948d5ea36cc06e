import stringify from "json-stringify-pretty-compact";
import { member as memberSchema } from "../runtime/movie/cast-schema.ts";
import type { MemberData, MovieData } from "../runtime/movie/data.ts";
import { dataFile } from "../runtime/movie/field-schemas.ts";
import { hex } from "./bytes.ts";
import { type CastContents, Casts, type Slot } from "./casts.ts";
import { type Container, movieOwner } from "./container/container.ts";
import { lastStep, stemOf } from "./file-names.ts";
import { type Folder, safeName, UniqueNames } from "./folder.ts";
import { ImportError, orSalvage } from "./import-error.ts";
import { checkedSize, type MemberContext } from "./members/context.ts";
import { checkPictureFile, soundFileDuration } from "./members/media-file.ts";
import { decodeMember, typeName } from "./members/member.ts";
import { builtInPalette, colorList } from "./members/palette.ts";
import type { MemberRecord } from "./members/record.ts";
import { asTextFile, decompiledText, scriptType } from "./members/script.ts";
import type { MemberId } from "./score/cells.ts";
import { decodeMarkers } from "./score/markers.ts";
import { decodeScore, type ScoreContext } from "./score/score.ts";
import { findBeside, openContainer, type Source } from "./source.ts";

/** Something that an import could not carry over as it was. */
export interface Note {
  file: string;
  /** Such as `member 12 "intro" of cast "Internal"`. */
  member?: string;
  message: string;
}

export interface Job {
  source: Source;
  folder: Folder;
  notes: Note[];
  /** Called before each member, and awaited, so that a page can draw. */
  progress(file: string, done: number, total: number): void | Promise<void>;
}

interface LinkedFile {
  type: "bitmap" | "sound";
  extension: string;
  content: Uint8Array;
}

const playedFilesCast = "Played files";
const linkedMedia = { bitmap: /\.(png|jpe?g|gif)$/i, sound: /\.(wav|mp3)$/i };

/** Turns one Director file into a movie.json and its files, under `prefix` in the job's folder. */
export class MovieImport {
  /** Its scripts and text, which is where other movies are named. */
  readonly texts: string[] = [];
  readonly #casts: Casts;
  readonly #names = new UniqueNames();

  constructor(
    private readonly job: Job,
    private readonly name: string,
    private readonly prefix: string,
  ) {
    this.#casts = new Casts(job.source, (message) => this.#note(message));
  }

  async decode(): Promise<MovieData> {
    const file = await openContainer(this.job.source, this.name);
    try {
      await this.#casts.read(file, this.name);
      const timeline = this.#decodeTimeline(file);
      const [first, ...others] = await this.#decodeCasts();
      await this.#copyDataFiles(file);
      const played = await this.#copyPlayedFiles();
      if (played.length > 0) others.push({ name: playedFilesCast, members: played });
      const palettes = [...this.#casts.builtInPalettes].filter((name) => name !== "systemMac");
      return {
        ...timeline.header,
        castName: first && first.name !== "Internal" ? first.name : undefined,
        cast: first?.members ?? [],
        castLibs: others.length ? others : undefined,
        ...timeline.channels,
        palettes: palettes.length
          ? Object.fromEntries(palettes.map((name) => [name, colorList(builtInPalette(name, 8))]))
          : undefined,
      };
    } finally {
      this.#casts.close();
      file.close();
    }
  }

  write(data: MovieData): void {
    this.job.folder.files.set(`${this.prefix}movie.json`, `${stringify(data, { maxLength: 160 })}\n`);
  }

  #decodeTimeline(file: Container): {
    header: Omit<MovieData, "cast" | "score">;
    channels: Pick<MovieData, "score" | "tempos" | "sounds" | "transitions" | "paletteChanges">;
  } {
    const { config } = file;
    const context = this.#scoreContext(file, 1, (message) => this.#note(message));
    const scoreChunk = file.owned("VWSC", movieOwner, "score");
    const { frames, score = [], ...effects } = scoreChunk ? decodeScore(scoreChunk, context) : {};
    const markerChunk = file.owned("VWLB", movieOwner, "list of markers");
    // A cast file has no stage.
    const { width, height } = checkedSize({ width: config.width || 640, height: config.height || 480 });
    const colors = this.#casts.palette(inCast(config.palette, 1), 8);
    const color = "rgb" in config.stageColor ? config.stageColor.rgb : colors[config.stageColor.index];
    return {
      header: {
        format: 1,
        title: stemOf(this.name),
        movieName: this.name,
        directorVersion: config.version,
        stage: { width, height, color: hex(color ?? 0xffffff) },
        tempo: Math.min(config.tempo, 999) || undefined,
        palette: context.paletteReference(config.palette),
        frames,
        markers: markerChunk && decodeMarkers(markerChunk, config),
      },
      channels: { score, ...Object.fromEntries(Object.entries(effects).filter(([, cells]) => cells.length > 0)) },
    };
  }

  async #decodeCasts(): Promise<{ name: string; members: MemberData[] }[]> {
    const total = this.#casts.all.reduce((sum, { slots }) => sum + slots.size, 0);
    const libraries = [];
    let done = 0;
    for (const [index, cast] of this.#casts.all.entries()) {
      const folder = this.#names.take(`cast/${safeName(cast.name) || "cast"}`, index + 1);
      const members: MemberData[] = [];
      let previous = 0;
      for (const [number, slot] of cast.slots) {
        await this.job.progress(this.name, done++, total);
        const { type, ...details } = await this.#decodeSlot(slot, { castLib: index + 1, number }, cast, folder);
        const name = (typeof slot.record !== "string" && slot.record.name) || undefined;
        members.push({ number: number === previous + 1 ? undefined : number, name, type, ...details } as MemberData);
        previous = number;
      }
      libraries.push({ name: cast.name, members });
    }
    return libraries;
  }

  async #decodeSlot(slot: Slot, id: MemberId, cast: CastContents, folder: string): Promise<MemberData> {
    const { file, record } = slot;
    const name = typeof record === "string" ? "" : record.name;
    const note = (message: string): void =>
      this.#note(message, `member ${id.number}${name && ` "${name}"`} of cast "${cast.name}"`);
    const standIn = (fault: string): MemberData => {
      note(`${fault}; a placeholder keeps its number`);
      return { type: "placeholder", original: typeof record === "string" ? "unknown" : typeName(record.type) };
    };
    if (typeof record === "string") return standIn(record);

    const context: MemberContext = {
      ...this.#scoreContext(file, id.castLib, note),
      record,
      chunk: (tag, what) => file.owned(tag, slot.id, what),
      palette: (palette, depth) => this.#casts.palette(inCast(palette, id.castLib), depth),
      fontName: (font) => slot.fonts.get(font),
      reserve: (bytes) => this.job.folder.reserve(bytes),
      save: (extension, content) => {
        const stem = safeName(name) || `${typeName(record.type)} ${id.number}`;
        const path = this.#names.take(`${folder}/${stem}`, id.number, `.${extension}`);
        this.job.folder.files.set(this.prefix + path, content);
        return path;
      },
    };
    const saveScript = (): string => {
      const text = scriptText(file, record, cast.name, id.number);
      this.texts.push(text);
      return context.save("ls", text);
    };
    if (typeName(record.type) === "script") {
      return orSalvage((): MemberData => ({ type: scriptType(record), file: saveScript() }), standIn);
    }
    const linked = await this.#linkedFile(record);
    const decode = (): MemberData => (linked ? linkedMember(context, linked) : validated(decodeMember(context)));
    const decoded = orSalvage(decode, (fault) => standIn(linkFault(record, fault)));
    const member = (await this.#withDuration(decoded)) ?? standIn("has a damaged sound");
    if ("text" in member && member.text) this.texts.push(member.text);
    if (!record.hasScript || ["sound", "palette", "transition"].includes(member.type)) return member;
    return { ...member, script: orSalvage<string | undefined>(saveScript, (fault) => void note(fault)) } as MemberData;
  }

  /** Text files beside the movie that its scripts name, for getNetText and FileIO. */
  async #copyDataFiles({ config }: Container): Promise<void> {
    const { source, folder } = this.job;
    const texts = this.texts.join("\n").toLowerCase();
    for (const name of source.names) {
      if (!dataFile.test(name) || name !== safeName(name) || !texts.includes(name.toLowerCase())) continue;
      folder.files.set(name, config.decode(await source.read(name)));
    }
  }

  /** Sounds beside the movie that its scripts name, as members for `sound playFile` to find. */
  async #copyPlayedFiles(): Promise<MemberData[]> {
    const { source, folder } = this.job;
    const texts = this.texts.join("\n").toLowerCase();
    const members: MemberData[] = [];
    for (const name of texts.includes("playfile") ? source.names.toSorted() : []) {
      const extension = linkedMedia.sound.exec(name)?.[0];
      const stem = name.replace(linkedMedia.sound, "");
      if (!extension || !texts.includes(stem.toLowerCase())) continue;
      const path = `cast/${playedFilesCast}/${safeName(stem) || "sound"}`;
      const file = this.#names.take(path, members.length + 1, extension.toLowerCase());
      folder.files.set(this.prefix + file, await source.read(name));
      const member = await this.#withDuration({ name, type: "sound", file });
      if (member) members.push(member);
      else this.#note(`plays "${name}", which is damaged`);
    }
    return members;
  }

  /** A picture or sound that the movie links to, if it is beside the movie and browsers can read it. */
  async #linkedFile(record: MemberRecord): Promise<LinkedFile | undefined> {
    const type = typeName(record.type);
    if (type !== "bitmap" && type !== "sound") return undefined;
    const name = record.linkedFile && findBeside(this.job.source, record.linkedFile, []);
    const extension = name && linkedMedia[type].exec(name)?.[1]?.toLowerCase();
    return extension ? { type, extension, content: await this.job.source.read(name) } : undefined;
  }

  async #withDuration(member: MemberData): Promise<MemberData | undefined> {
    if (member.type !== "sound" || member.duration !== undefined) return member;
    const { files } = this.job.folder;
    const path = this.prefix + member.file;
    const duration = await soundFileDuration(files.get(path) as Uint8Array, path);
    if (duration === undefined) files.delete(path);
    return duration === undefined ? undefined : { ...member, duration };
  }

  #scoreContext({ config }: Container, ownCast: number, note: ScoreContext["note"]): ScoreContext {
    const casts = this.#casts;
    return {
      config,
      note,
      reference: (id) => casts.reference(inCast(id, ownCast)),
      paletteReference: (id) => casts.paletteReference(inCast(id, ownCast)),
      typeOf: (id) => casts.typeOf(inCast(id, ownCast)),
      transition: (id) => casts.transition(inCast(id, ownCast)),
    };
  }

  #note(message: string, member?: string): void {
    this.job.notes.push({ file: this.name, member, message });
  }
}

function linkedMember({ save }: MemberContext, { type, extension, content }: LinkedFile): MemberData {
  if (type === "bitmap") checkPictureFile(content);
  return { type, file: save(extension, content) };
}

function inCast(id: MemberId, ownCast: number): MemberId {
  return id.castLib < 1 ? { castLib: ownCast, number: id.number } : id;
}

/** The author's own text, with its comments, where the file still has it. */
function scriptText(file: Container, record: MemberRecord, castName: string, number: number): string {
  if (record.sourceText || !record.hasScript) return asTextFile(record.sourceText);
  const script = file.decompiled(castName, number);
  if (!script) throw new ImportError("has a script that cannot be decompiled");
  return asTextFile(file.decodeRaw(decompiledText(script, file.config.version)));
}

/** Damage can give values that decode but make no sense. They must cost this member, not the movie. */
function validated(member: MemberData): MemberData {
  const issue = memberSchema.safeParse(member).error?.issues[0];
  if (issue) throw new ImportError(`has an impossible ${issue.path.join(".")}`);
  return member;
}

function linkFault({ linkedFile }: MemberRecord, fault: string): string {
  if (!linkedFile || !fault.startsWith("has no ")) return fault;
  return `links to "${lastStep(linkedFile)}", which is not a PNG, JPEG, GIF, WAV or MP3 file beside the movie`;
}
