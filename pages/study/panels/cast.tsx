import type { Player } from "exitframe";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { mediaFileOf, scriptFileOf } from "../../../runtime/movie/source.ts";
import { toneToWav } from "../../../runtime/movie/tone.ts";
import type { CastMember } from "../../../runtime/player/member/cast.ts";
import { scriptOf } from "../../../runtime/player/scripts/scripts.ts";
import { Channel } from "../../../runtime/player/sprite/channel.ts";
import type { PanelProps, Study } from "../study.ts";
import { Filter } from "./filter.tsx";

const pageSize = 60;
const mostUses = 4;
const thumbnail = { width: 280, height: 160 };

function Thumbnail({ player, member }: { readonly player: Player; readonly member: CastMember }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { width, height, regH, regV } = member.extent;
    const [across, down] = [Math.max(1, Math.min(width, 2048)), Math.max(1, Math.min(height, 2048))];
    const sprite = Object.assign(new Channel(1), { member, locH: regH, locV: regV });
    const raster = player.movie.paint?.(player, [sprite], across, down, player.stageColor);
    if (!raster || !canvas.current) return;
    Object.assign(canvas.current, { width: across, height: down });
    canvas.current
      .getContext("2d")
      ?.putImageData(new ImageData(new Uint8ClampedArray(raster.data), across, down), 0, 0);
  }, [member]);
  return <canvas ref={canvas} {...thumbnail} />;
}

function play({ movie }: Player, { data }: CastMember): void {
  if (data.type !== "sound") return;
  const made = data.tone && URL.createObjectURL(new Blob([toneToWav(data.tone)], { type: "audio/wav" }));
  const audio = new Audio(made ?? movie.sounds.get(mediaFileOf(data) ?? ""));
  if (made) audio.onended = (): void => URL.revokeObjectURL(made);
  audio.play().catch(() => undefined);
}

/** Where the score uses each member. */
function scoreUses({ movie, cast }: Player): Map<CastMember, string[]> {
  const uses = new Map<CastMember, string[]>();
  const note = (member: CastMember, place: string, [first, last]: readonly [number, number]): void => {
    const all = uses.get(member) ?? [];
    uses.set(member, all);
    all.push(`${place}, ${first === last ? `frame ${first}` : `frames ${first}–${last}`}`);
  };
  for (const { channel, frames, member, keyFrames = [], behaviors = [] } of movie.data.score) {
    for (const reference of new Set([member, ...keyFrames.map((key) => key.member), ...behaviors.map(scriptOf)])) {
      if (reference) note(cast.get(reference), channel ? `sprite ${channel}` : "the script channel", frames);
    }
  }
  for (const { channel, frames, member } of movie.data.sounds ?? []) note(cast.get(member), `sound ${channel}`, frames);
  return uses;
}

/** The scripts that hold each string, other than in a comment or as the name of a marker. */
function scriptUses({ project }: Study): Map<string, Set<string>> {
  const uses = new Map<string, Set<string>>();
  const pattern = /(?:--|\/\/).*|(\b(?:go|play|to|frame|label|marker|frameLabel)[ (=<>!]*)?"([^"\n]*)"/gi;
  for (const { file, title } of project.scripts) {
    for (const [, isMarker, text] of project.textOf(file).matchAll(pattern)) {
      if (text && !isMarker)
        uses.set(text.toLowerCase(), (uses.get(text.toLowerCase()) ?? new Set()).add(`the script ${title}`));
    }
  }
  return uses;
}

export function CastPanel({ study }: PanelProps): JSX.Element {
  // Members are shown as they were when the panel opened, since a cast can be too large to paint again and again.
  const { player, members, uses, mentions } = useMemo(() => {
    const current = study.session.player;
    return { player: current, members: [...current.cast.all()], uses: scoreUses(current), mentions: scriptUses(study) };
  }, [study]);
  const [filter, setFilter] = useState("");
  const [count, setCount] = useState(pageSize);
  const found = members.filter(({ title, data }) =>
    `${title} ${data.type}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  const picture = (member: CastMember): JSX.Element => {
    const { type } = member.data;
    const file = /script|behavior/i.test(type) ? scriptFileOf(member.data) : undefined;
    if (type !== "sound" && file === undefined) return <Thumbnail player={player} member={member} />;
    const act = (): void => (file === undefined ? play(player, member) : study.showScript(file));
    const verb = file === undefined ? "Listen" : "Read";
    return (
      <button type="button" aria-label={`${verb}: ${member.title}`} onClick={act}>
        {verb}
      </button>
    );
  };
  return (
    <>
      <div class="bar tools">
        <Filter hint="Filter by name or type" text={filter} onChange={setFilter} />
        <span class="quiet">{found.length} members</span>
      </div>
      <ul class="cast">
        {found.slice(0, count).map((member) => {
          const places = [...(uses.get(member) ?? []), ...(mentions.get(member.name.toLowerCase()) ?? [])];
          if (member.data.type === "movieScript") places.unshift("the whole movie");
          const more = places.length > mostUses ? `; and ${places.length - mostUses} more` : "";
          const isDrawn = !/sound|script|behavior/i.test(member.data.type);
          return (
            <li key={member.fullNumber}>
              <div class="thumbnail" style={isDrawn ? { background: player.stageColor } : {}}>
                {picture(member)}
              </div>
              <strong>{member.title}</strong>
              <p class="quiet">
                {member.data.type}, {member.number} of {member.library.name}
              </p>
              <p>
                {places.length > 0
                  ? `In ${places.slice(0, mostUses).join("; ")}${more}`
                  : "Not in the score, or named whole in a script"}
              </p>
            </li>
          );
        })}
      </ul>
      {found.length > count && (
        <button type="button" class="more" onClick={() => setCount(count + pageSize)}>
          Show more
        </button>
      )}
    </>
  );
}
