/** The controls for whatever is under the score's cursor. They do all that dragging does. */
import type { MemberData, Span } from "exitframe";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CastIndex, isVisible, type Slot } from "../../../editing/cast-index.ts";
import { setMarker, setTempo } from "../../../editing/operations/frames.ts";
import { keyFrameAt, setTweening } from "../../../editing/operations/key-frames.ts";
import { splitSpan } from "../../../editing/operations/spans.ts";
import { setLook } from "../../../editing/operations/sprites.ts";
import type { Cell } from "../../../editing/score-index.ts";
import { scriptFileOf } from "../../../runtime/movie/source.ts";
import { scriptOf } from "../../../runtime/player/scripts/scripts.ts";
import { placeMember } from "../cast/placing.ts";
import { CheckField, MemberField, NumberField, TextField } from "../panels/fields.tsx";
import { AttachForm } from "../sprite/attach-form.tsx";
import type { PanelProps } from "../study.ts";
import { cellOf, deleteAtCursor, hasSingle, moveSingle, pickedCells, shiftPicked, toggleKeyFrame } from "./commands.ts";

type CellProps = PanelProps & { readonly cell: Cell };

const isSound = ({ type }: MemberData): boolean => type === "sound";

/** For the marker, the tempo or the key frame at the cursor. */
function MoveField({ study: { bench }, label }: PanelProps & { readonly label: string }): JSX.Element {
  const cursor = bench.cursor.value;
  return <NumberField label={label} value={cursor.frame} onChange={(to) => to && moveSingle(bench, cursor, to)} />;
}

function DeleteButton({ study }: PanelProps): JSX.Element {
  return (
    <button type="button" onClick={() => deleteAtCursor(study.bench)}>
      Delete
    </button>
  );
}

function TempoForm({ study: { bench }, frame }: PanelProps & { readonly frame: number }): JSX.Element {
  const { score } = bench.index;
  const { rate, waitSeconds, waitForClick = false, waitForSound } = score.tempoCell(frame) ?? {};
  const set = (settings: Parameters<typeof setTempo>[2]): unknown =>
    bench.edit((data) => setTempo(data, frame, settings));
  return (
    <>
      <NumberField
        label="Tempo"
        value={rate}
        placeholder={`${score.rateAt(frame)}`}
        onChange={(rate) => set({ rate })}
      />
      <NumberField label="Wait (s)" value={waitSeconds} onChange={(waitSeconds) => set({ waitSeconds })} />
      <NumberField label="Wait for sound" value={waitForSound} onChange={(waitForSound) => set({ waitForSound })} />
      <CheckField
        label="Wait for a click"
        value={waitForClick}
        onChange={(waits) => set({ waitForClick: waits || undefined })}
      />
    </>
  );
}

function AddForm({ study, cell }: CellProps): JSX.Element {
  const [slot, setSlot] = useState<Slot>();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (slot) placeMember(study, slot, cell);
  };
  return (
    <form class="form" onSubmit={submit}>
      <MemberField
        label={cell.isSound ? "Sound to add" : "Member to add"}
        value={slot}
        data={study.bench.data}
        suits={cell.isSound ? isSound : isVisible}
        onChange={setSlot}
      />
      <button type="submit" disabled={!slot}>
        Add
      </button>
    </form>
  );
}

function SpanForm({ study, cell, span }: CellProps & { readonly span: Span }): JSX.Element {
  const { bench } = study;
  const { data } = bench;
  const cast = CastIndex.of(data);
  const [first, last] = span.frames;
  const [member, key, isSprite] = [
    cast.find(span.member),
    keyFrameAt(span, cell.frame),
    !cell.isSound && cell.channel > 0,
  ];
  const cells = pickedCells(bench).length > 0 ? pickedCells(bench) : [cell];
  const scripts = [...(span.behaviors ?? []).map((each) => cast.find(scriptOf(each))), member].flatMap((each) => {
    const file = each && scriptFileOf(each.data);
    return each && file ? { title: each.title, file: bench.studied.folder + file } : [];
  });
  return (
    <>
      {cell.channel > 0 && (
        <NumberField
          label="Channel"
          value={cell.channel}
          onChange={(to) => to && shiftPicked(bench, { channels: to - cell.channel }, cells)}
        />
      )}
      <NumberField
        label="First frame"
        value={first}
        onChange={(to) => to && shiftPicked(bench, { first: to - first, last: to > last ? to - first : 0 }, cells)}
      />
      <NumberField
        label="Last frame"
        value={last}
        onChange={(to) => to && shiftPicked(bench, { last: to - last }, cells)}
      />
      {cell.isSound && (
        <MemberField
          label="Sound"
          value={member}
          data={data}
          suits={isSound}
          onChange={(slot) => bench.edit((data) => setLook(data, [cell], { member: cast.referenceTo(slot) }))}
        />
      )}
      {key && <MoveField study={study} label="Key frame at" />}
      {key && (
        <CheckField
          label="Tween"
          value={key.tween !== false}
          onChange={(tweens) => bench.edit((data) => setTweening(data, cell, tweens))}
        />
      )}
      {isSprite && (
        <button type="button" disabled={!key && cell.frame === first} onClick={() => toggleKeyFrame(bench, cell)}>
          {key ? "Remove key frame" : "Add key frame"}
        </button>
      )}
      <button type="button" disabled={cell.frame === first} onClick={() => bench.edit((data) => splitSpan(data, cell))}>
        Split
      </button>
      <DeleteButton study={study} />
      <span class="bar jumps">
        {!cell.isSound && (
          <button type="button" class="link" onClick={() => study.showSprite()}>
            {isSprite ? "Properties" : "Parameters"}
          </button>
        )}
        {member && (
          <button type="button" class="link" onClick={() => study.showMember(member)}>
            Member: {member.title}
          </button>
        )}
        {scripts.map(({ title, file }) => (
          <button key={file} type="button" class="link" data-script onClick={() => study.showScript(file)}>
            Script: {title}
          </button>
        ))}
      </span>
    </>
  );
}

export function CellForm({ study }: PanelProps): JSX.Element {
  const { bench } = study;
  const cursor = bench.cursor.value;
  const [{ row, frame }, cell] = [cursor, cellOf(cursor)];
  const span = cell && bench.index.at(cell)?.span;
  const rename = (name: string): unknown => bench.edit((data) => setMarker(data, frame, name));
  return (
    <>
      {row === "markers" && (
        <TextField
          key={frame}
          label="Marker"
          value={bench.index.score.markerAt(frame) ?? ""}
          placeholder="Its name"
          onChange={rename}
        />
      )}
      {row === "tempo" && <TempoForm key={frame} study={study} frame={frame} />}
      {!cell && hasSingle(bench, cursor) && (
        <>
          <MoveField study={study} label="In frame" />
          <DeleteButton study={study} />
        </>
      )}
      {cell && span && <SpanForm study={study} cell={cell} span={span} />}
      {cell && !span && cell.channel > 0 && <AddForm key={cell.isSound} study={study} cell={cell} />}
      {cell?.channel === 0 && !span && <AttachForm study={study} cells={[cell]} />}
    </>
  );
}
