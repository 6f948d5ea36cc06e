/** Turns the members of a cast into the entries of a movie.json, and their files. */

import { encode } from "fast-png";
import { member as memberSchema } from "../runtime/movie/cast-schema.ts";
import type { MemberData, MemberOf } from "../runtime/movie/data.ts";
import type { CastContents, Casts, Slot } from "./casts.ts";
import { lastStep } from "./file-names.ts";
import { type MovieFiles, safeName } from "./folder.ts";
import { ImportError } from "./import-error.ts";
import type { ImportOptions } from "./job.ts";
import { importLimits } from "./limits.ts";
import type { LinkedFiles } from "./linked-files.ts";
import { linkedType } from "./linked-types.ts";
import type { MemberContext } from "./members/context.ts";
import { soundFileDuration } from "./members/media-file.ts";
import { decodeMember, salvagedExtent, typeName } from "./members/member.ts";
import type { MemberRecord } from "./members/record.ts";
import { scriptType } from "./members/script.ts";
import type { ScriptText } from "./members/script-text.ts";
import { decodePicture } from "./members/stored-picture.ts";
import { converted, isVideo } from "./members/video.ts";
import { findBeside, readSmall, type Source } from "./source.ts";

/** The movie that a cast is imported for. */
export interface CastSetting extends Pick<ImportOptions, "convertVideo" | "defersPictures" | "flashWarning"> {
  source: Source;
  casts: Casts;
  files: MovieFiles;
  linked: LinkedFiles;
  tiles: MemberContext["tiles"];
  scripts: ReadonlyMap<Slot, ScriptText | undefined>;
  note(message: string, member: string): void;
  beforeMember(): void | Promise<void>;
}

export async function importCast(cast: CastContents, folder: string, setting: CastSetting): Promise<MemberData[]> {
  const members: MemberData[] = [];
  for (const [number, slot] of cast.slots) {
    await setting.beforeMember();
    const { record } = slot;
    const name = (typeof record !== "string" && record.name) || undefined;
    const note = (message: string): void =>
      setting.note(message, `member ${number}${name ? ` "${name}"` : ""} of cast "${cast.name}"`);
    const { type, ...details } =
      typeof record === "string"
        ? standIn("unknown", record, note)
        : await importMember(slot, await contextOf(slot, record, number, note), setting);
    // Each has its number, so that adding a member to the list moves no other from under the score.
    members.push({ number, name, type, ...details } as MemberData);
  }
  return members;

  async function contextOf(
    { file, id, fonts }: Slot,
    record: MemberRecord,
    number: number,
    note: MemberContext["note"],
  ): Promise<MemberContext> {
    const { casts, files, source } = setting;
    // A linked script's text is in the movie as well.
    const isLinked = record.linkedFile && typeName(record.type) !== "script";
    const linkedName = isLinked ? findBeside(source, record.linkedPath, []) : undefined;
    // A Macintosh video often has no extension, so the type of the member decides.
    const isTimed =
      linkedName && ["digitalVideo", "xtra"].includes(typeName(record.type)) && linkedType(linkedName) !== "sound";
    const path = `${folder}/${safeName(record.name) || `${typeName(record.type)} ${number}`}`;
    return {
      record,
      linkedName,
      tiles: setting.tiles,
      linkedContent: isTimed ? await readSmall(source, linkedName, importLimits.fileSize) : undefined,
      chunk: (tag, what) => file.owned(tag, id, what),
      palette: (palette, depth) => casts.palette(palette, cast, depth),
      identified: (identity) => casts.identified(identity, cast),
      fontName: (font) => fonts.get(font),
      reserve: (bytes) => files.reserve(bytes),
      save: (extension, content) => files.save(path, number, extension, content),
      savePicture: (picture) =>
        setting.defersPictures
          ? files.defer(path, number, picture)
          : files.save(path, number, "png", encode(decodePicture(picture))),
      ...casts.scoreContext(file.config, cast, note),
    };
  }
}

async function importMember(slot: Slot, context: MemberContext, setting: CastSetting): Promise<MemberData> {
  const { record, note } = context;
  const type = typeName(record.type);
  if (type === "script") return { type: scriptType(record), file: saveScript(setting.scripts.get(slot), context) };
  const member = await importMedia(context, setting).catch((error) => {
    if (!(error instanceof ImportError)) throw error;
    return { ...standIn(type, error.message, note), ...salvagedExtent(record) };
  });
  if (record.scriptId === 0 || ["sound", "palette", "transition", "swa", "font", "cursor"].includes(member.type))
    return member;
  return { ...member, script: saveScript(setting.scripts.get(slot), context) } as MemberData;
}

async function importMedia(
  context: MemberContext,
  { files, linked, convertVideo, flashWarning }: CastSetting,
): Promise<MemberData> {
  const { record, linkedName } = context;
  const takeLinked = (name: string): Promise<MemberData> =>
    linked.take(name).catch((error) => {
      throw error instanceof ImportError ? new ImportError(`links to "${name}", which ${error.message}`) : error;
    });
  if (linkedName && linkedType(linkedName) === typeName(record.type)) return takeLinked(linkedName);
  const member = decodeChecked(context);
  if (isVideo(member)) return converted(member, context, convertVideo);
  if (member.type === "flash" && flashWarning) context.note(flashWarning);
  if (member.type === "swa" && linkedName && linkedType(linkedName)) await takeLinked(linkedName);
  if (member.type !== "sound" || member.duration !== undefined || !member.file) return member;
  const duration = await soundFileDuration(files.get(member.file) as Uint8Array, member.file);
  if (duration !== undefined) return { ...member, duration };
  files.delete(member.file);
  throw new ImportError("has a damaged sound");
}

/** Damage can give values that decode but make no sense. They must cost this member, not the movie. */
function decodeChecked(context: MemberContext): MemberData {
  try {
    const member = decodeMember(context);
    const issue = memberSchema.safeParse(member).error?.issues[0];
    if (issue) throw new ImportError(`has an impossible ${issue.path.join(".")}`);
    return member;
  } catch (error) {
    const { linkedFile } = context.record;
    if (!(error instanceof ImportError && linkedFile && error.message.startsWith("has no "))) throw error;
    throw new ImportError(`links to "${lastStep(linkedFile)}", which is not a picture or sound beside the movie`);
  }
}

/** A script that is lost stays a script, since the score may attach it. */
function saveScript(script: ScriptText | undefined, { save, note }: MemberContext): string {
  for (const loss of script?.losses ?? []) note(`has ${loss}`);
  if (script?.distrusted) {
    const { source, reason } = script.distrusted;
    const kept = save("txt", source);
    note(`has source text that is not what Director compiled (${reason}); the source is kept as ${kept}`);
  }
  return save("ls", script?.text ?? "");
}

function standIn(original: string, fault: string, note: MemberContext["note"]): MemberOf<"placeholder"> {
  note(`${fault}; a placeholder keeps its number`);
  return { type: "placeholder", original };
}
