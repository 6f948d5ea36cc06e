/** Reads what movie.json leaves out of a Flash movie or a video. A missing or damaged file costs only its member. */

import { swfTimeline } from "../../importer/members/flash.ts";
import { pictureSizeOf } from "../../importer/members/video.ts";
import type { MemberData, MemberOf } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import { everyMovie } from "./every-movie.ts";
import { INSTALL_FLASH_PLAYER, ruffleFolder } from "./flash-player.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { readBytes } from "./read-file.ts";

export type Timed = MemberOf<"flash"> | MemberOf<"video">;

/** Converting a video changes its length by less than this. A greater difference means that it is another file. */
export const VIDEO_SLACK_MS = 250;

export function isTimed(member: MemberData): member is Timed {
  return member.type === "flash" || member.type === "video";
}

export async function completed(member: Timed, file: string): Promise<MemberData> {
  const content = readBytes(file);
  if (member.type === "flash") {
    const timeline = swfTimeline(content);
    if (!timeline) return standIn(member, "is damaged, or is not a Flash movie");
    // The file may have been replaced since these were written down.
    const { frameCount, hasActions, labels = member.labels } = timeline;
    return { ...timeline, ...member, frameCount, hasActions, labels };
  }
  const { parseBuffer } = await import("music-metadata");
  const { format } = (await parseBuffer(content, {}, { duration: true }).catch(() => undefined)) ?? {};
  if (!format || !/webm|mp4\d|isom|M4V/.test(format.container ?? ""))
    return standIn(member, "is damaged, or is not MP4 or WebM");
  const { pixelWidth, pixelHeight } = format.trackInfo.find(({ video }) => video?.pixelWidth)?.video ?? {};
  const size = pixelWidth ? { width: pixelWidth, height: pixelHeight } : pictureSizeOf(content);
  const facts = {
    width: Math.min(size?.width ?? 0, limits.side),
    height: Math.min(size?.height ?? 0, limits.side),
    duration: Math.round((format.duration ?? 0) * 1000),
    tracks: [...(format.hasVideo ? (["video"] as const) : []), ...(format.hasAudio ? (["sound"] as const) : [])],
  };
  const isReplaced =
    facts.duration > 0 && Math.abs(facts.duration - (member.duration ?? facts.duration)) > VIDEO_SLACK_MS;
  const whole = { ...facts, ...member, ...(isReplaced && { duration: facts.duration, tracks: facts.tracks }) };
  return whole.duration > 0 ? whole : standIn(member, 'does not say how long it is. Give the member a "duration"');
}

/** `fault` completes "its file". */
export function standIn(member: Timed, fault: string): MemberOf<"placeholder"> {
  const { file, type, ...facts } = member;
  const original = member.type === "flash" ? "flash" : (member.original ?? "digitalVideo");
  return { ...facts, type: "placeholder", original, fault: `Its file "${file}" ${fault}.` };
}

/** Why a page will not show some of a movie's members. */
export function mediaWarnings(folder: MovieFolder): string[] {
  const members = everyMovie(folder).flatMap(({ data }) => allMembers(data));
  const lacksPlayer = members.some(({ type }) => type === "flash") && !ruffleFolder();
  return [
    ...members.flatMap((member) =>
      member.type === "placeholder" && member.fault
        ? `Member "${member.name ?? member.number ?? ""}" does not play. ${member.fault}`
        : [],
    ),
    ...(lacksPlayer ? [INSTALL_FLASH_PLAYER] : []),
  ];
}
