import type { Player } from "exitframe";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { CastIndex, type Listed } from "../../../editing/cast-index.ts";
import { scriptFileOf } from "../../../runtime/movie/source.ts";
import type { CastMember } from "../../../runtime/player/member/cast.ts";
import { MEMBER_TYPE } from "../panels/dragging.ts";
import { keyOfSlot, optionsOf } from "../panels/fields.tsx";
import { Filter } from "../panels/filter.tsx";
import { useKeptFocus } from "../panels/kept-focus.ts";
import type { PanelProps } from "../study.ts";
import { addFiles, addNew, NEW_KINDS } from "./additions.ts";
import { FileButton } from "./file-button.tsx";
import { MemberForm } from "./member-form.tsx";
import { mentionsIn } from "./mentions.ts";
import { listen, Thumbnail } from "./thumbnail.tsx";

const pageSize = 60;
const mostUses = 2;

/** A member that a script has made is not `listed`, and can only be looked at. */
interface Entry {
  readonly player: Player;
  readonly member: CastMember;
  readonly listed?: Listed;
}

function acceptFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

function Card({
  study,
  entry,
  places,
}: PanelProps & { readonly entry: Entry; readonly places: readonly string[] }): JSX.Element {
  const { bench } = study;
  const { player, member, listed } = entry;
  const { type } = member.data;
  const file = /script|behavior/i.test(type) ? scriptFileOf(member.data) : undefined;
  const isDrawn = type !== "sound" && file === undefined;
  const verb = file === undefined ? "Listen" : "Read";
  const act = (): void => (file === undefined ? listen(player, member) : study.showScript(bench.studied.folder + file));
  const isChosen = listed !== undefined && keyOfSlot(listed) === keyOfSlot(bench.member.value);
  const choose = (): void => listed && study.showMember(listed);
  const drop = (event: DragEvent): void => {
    if (!listed || !event.dataTransfer?.files[0] || (type !== "bitmap" && type !== "sound")) return;
    event.preventDefault();
    event.stopPropagation();
    addFiles(study, [...event.dataTransfer.files], listed);
  };
  const more = places.length > mostUses ? `; and ${places.length - mostUses} more` : "";
  const unused = listed ? "Not in the score, and no script names it" : "A script made it";
  return (
    <li
      class={isChosen ? "chosen" : ""}
      draggable={listed !== undefined}
      onDragStart={(event) => event.dataTransfer?.setData(MEMBER_TYPE, keyOfSlot(listed))}
      onDrop={drop}
    >
      {isDrawn ? (
        <div class="thumbnail" aria-hidden="true" style={{ background: player.stageColor }} onClick={choose}>
          <Thumbnail player={player} member={member} />
        </div>
      ) : (
        <div class="thumbnail">
          <button type="button" aria-label={`${verb}: ${member.title}`} onClick={act}>
            {verb}
          </button>
        </div>
      )}
      <button type="button" class="name" aria-current={isChosen} disabled={!listed} onClick={choose}>
        {member.title}
      </button>
      <p class="quiet">
        {type}, {member.number} of {member.library.name}
      </p>
      <p>{places.length > 0 ? `In ${places.slice(0, mostUses).join("; ")}${more}` : unused}</p>
    </li>
  );
}

export function CastPanel({ study }: PanelProps): JSX.Element {
  const { bench, project } = study;
  const { data, still, studied } = bench;
  const cast = CastIndex.of(data);
  const { entries, mentions } = useMemo(() => {
    const { player } = study.session;
    const made = player.cast.all().filter(({ library, number }) => !cast.at({ library: library.number, number }));
    const own = cast.members.map((listed) => ({
      player: still,
      member: still.cast.get([listed.number, listed.library]),
      listed,
    }));
    return {
      entries: [...own, ...made.map((member) => ({ player, member }))] as Entry[],
      mentions: mentionsIn(project, studied),
    };
  }, [still]);
  const [filter, setFilter] = useState("");
  const [count, setCount] = useState(pageSize);
  const [kind, setKind] = useState<keyof typeof NEW_KINDS>("Field");
  const window = useRef<HTMLDivElement>(null);
  useKeptFocus(window, () => window.current?.querySelector<HTMLElement>(".tools button"));
  const chosen = bench.member.value && cast.at(bench.member.value);
  // Its controls come before the cards, where Tab would not lead.
  useEffect(() => {
    if (document.activeElement?.matches(".cast .name:focus-visible"))
      window.current?.querySelector<HTMLElement>(".member-form input")?.focus();
  }, [keyOfSlot(chosen)]);
  const found = entries.filter(({ member }) =>
    `${member.title} ${member.data.type}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  const mentionsOf = ({ name = "" }: { name?: string }) => mentions.get(name.toLowerCase()) ?? [];
  const placesOf = ({ member, listed }: Entry): string[] => [
    ...(member.data.type === "movieScript" ? ["the whole movie"] : []),
    ...new Set([...(listed ? cast.usesOf(listed) : []), ...mentionsOf(member)].map(({ place }) => place)),
  ];
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    addFiles(study, [...(event.dataTransfer?.files ?? [])]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Import button does what a drop does
    <div class="cast-window" ref={window} onDragOver={acceptFiles} onDrop={drop}>
      <div class="bar tools">
        <Filter hint="Name or type" text={filter} onChange={setFilter} />
        <span class="quiet spacer count">{found.length} members</span>
        <FileButton label="Import…" takesMany onFiles={(files) => addFiles(study, files)} />
        <select
          aria-label="Kind of new member"
          value={kind}
          onChange={(event) => setKind(event.currentTarget.value as typeof kind)}
        >
          {optionsOf(Object.keys(NEW_KINDS))}
        </select>
        <button type="button" onClick={() => addNew(study, kind)}>
          New member
        </button>
      </div>
      {chosen && (
        <MemberForm key={keyOfSlot(chosen)} study={study} member={chosen} mentions={mentionsOf(chosen.data)} />
      )}
      <div class="cards">
        <p class="quiet note tip">
          Drop a picture or a sound here to add it, or on a member to replace that. Drag a member to the stage to use
          it.
        </p>
        <ul class="cast">
          {found.slice(0, count).map((entry) => (
            <Card key={entry.member.fullNumber} study={study} entry={entry} places={placesOf(entry)} />
          ))}
        </ul>
        {found.length > count && (
          <button type="button" class="more" onClick={() => setCount(count + pageSize)}>
            Show more
          </button>
        )}
      </div>
    </div>
  );
}
