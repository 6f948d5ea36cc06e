import type { JSX } from "preact";
import { CastIndex, isVisible, type Listed } from "../../../editing/cast-index.ts";
import { deleteMember, renameMember, setRegPoint } from "../../../editing/operations/members.ts";
import { NumberField, TextField } from "../panels/fields.tsx";
import { TextForm } from "../sprite/look-form.tsx";
import type { PanelProps } from "../study.ts";
import { addFiles } from "./additions.ts";
import { FileButton } from "./file-button.tsx";
import type { Mention } from "./mentions.ts";
import { placeMember } from "./placing.ts";
import { Thumbnail } from "./thumbnail.tsx";

const MOST_LINKS = 12;
const PICTURE_SIDE = 130;

interface MemberFormProps extends PanelProps {
  readonly member: Listed;
  readonly mentions: readonly Mention[];
}

export function MemberForm({ study, member, mentions }: MemberFormProps): JSX.Element {
  const { bench, editor } = study;
  const { still, data } = bench;
  const { type, name = "" } = member.data;
  const shown = still.cast.get([member.number, member.library]);
  const { width, height, regH, regV } = shown.extent;
  const places: Mention[] = [
    ...new Map([...CastIndex.of(data).usesOf(member), ...mentions].map((each) => [each.place, each])).values(),
  ];
  const mentioned =
    mentions
      .slice(0, 3)
      .map(({ place }) => place)
      .join("; ") + (mentions.length > 3 ? "; and more" : "");
  const rename = (typed: string): void => {
    const isRenamed = bench.edit((data) => renameMember(data, member, typed));
    if (isRenamed && mentioned)
      editor.note.value = { text: `The old name, "${name}", is still in ${mentioned}.`, isBad: true };
  };
  const remove = (): void => {
    const isInScore = CastIndex.of(data).usesOf(member).length > 0;
    if (isInScore || !mentioned || confirm(`"${name}" is named in ${mentioned}. Delete it anyway?`))
      bench.edit((data) => deleteMember(data, member));
  };
  const register = (point: [number, number] | undefined): unknown =>
    bench.edit((data) => setRegPoint(data, member, point));
  const registerAt = (event: MouseEvent): void => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    register([
      Math.round(((event.clientX - box.left) * width) / box.width),
      Math.round(((event.clientY - box.top) * height) / box.height),
    ]);
  };
  const scale = Math.min(4, PICTURE_SIDE / Math.max(width, height, 1));
  const follow = ({ cell, file, line }: Mention): void =>
    cell ? study.showSpan(cell) : study.showScript(file ?? "", line);
  return (
    <section class="member-form" aria-label="The chosen member">
      {isVisible(member.data) && (
        <div class="portrait" style={{ background: still.stageColor }}>
          {/* The fields beside it do the same for the keyboard. */}
          <div
            aria-hidden="true"
            title="Click to set the registration point"
            style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
            onClick={registerAt}
          >
            <Thumbnail player={still} member={shown} />
            <i style={{ left: `${regH * scale}px`, top: `${regV * scale}px` }} />
          </div>
        </div>
      )}
      <div class="spacer">
        <div class="form">
          <TextField label="Name" value={name} onChange={rename} />
          {isVisible(member.data) && (
            <>
              <NumberField
                label="Registration X"
                value={regH}
                onChange={(h) => register(h === undefined ? undefined : [h, regV])}
              />
              <NumberField
                label="Registration Y"
                value={regV}
                onChange={(v) => register(v === undefined ? undefined : [regH, v])}
              />
            </>
          )}
          {(isVisible(member.data) || type === "sound") && (
            <button type="button" onClick={() => placeMember(study, member)}>
              {type === "sound" ? "Put in this frame" : "Put on the stage"}
            </button>
          )}
          {(type === "bitmap" || type === "sound") && (
            <FileButton label="Replace…" onFiles={(files) => addFiles(study, files, member)} />
          )}
          <button type="button" onClick={remove}>
            Delete
          </button>
        </div>
        <TextForm study={study} member={member} />
        <p class="bar jumps">
          {places.length > 0 && <span class="quiet">Used in</span>}
          {places.slice(0, MOST_LINKS).map((each) =>
            each.cell || each.file ? (
              <button key={each.place} type="button" class="link" onClick={() => follow(each)}>
                {each.place}
              </button>
            ) : (
              <span key={each.place}>{each.place}</span>
            ),
          )}
          {places.length > MOST_LINKS && <span class="quiet">and {places.length - MOST_LINKS} more</span>}
        </p>
      </div>
    </section>
  );
}
