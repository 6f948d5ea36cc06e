import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CastIndex } from "../../../editing/cast-index.ts";
import { detachBehavior, raiseBehavior, setParameter } from "../../../editing/operations/behaviors.ts";
import type { Cell } from "../../../editing/score-index.ts";
import type { AttachedBehavior } from "../../../runtime/movie/data.ts";
import { scriptFileOf } from "../../../runtime/movie/source.ts";
import { scriptOf } from "../../../runtime/player/scripts/scripts.ts";
import { CheckField, ChoiceField, TextField } from "../panels/fields.tsx";
import { formOf, type Parameter, type Setting, settingFrom, textOfSetting } from "../session/parameters.ts";
import type { PanelProps } from "../study.ts";

interface AttachedProps extends PanelProps {
  readonly cell: Cell;
  readonly position: number;
}

function ParameterField({
  study,
  cell,
  position,
  parameter,
}: AttachedProps & { readonly parameter: Parameter }): JSX.Element {
  const { bench } = study;
  const { name, comment, format, choices, value, fallback, min, max } = parameter;
  const set = (setting: () => Setting): unknown =>
    bench.edit((data) => setParameter(data, cell, position, name, setting()));
  const [shown, usual] = [value, fallback].map((each) =>
    textOfSetting(each, choices && typeof each === "string" ? "string" : format),
  ) as [string, string];
  if (choices) {
    const titles = choices.map((each) => textOfSetting(each, typeof each === "string" ? "string" : format));
    const at = value === undefined ? "" : titles.includes(shown) ? `${titles.indexOf(shown)}` : "other";
    return (
      <ChoiceField
        label={comment}
        value={at}
        onChange={(index) => set(() => (index === "" ? undefined : choices[Number(index)]))}
      >
        <option value="">{usual ? `${usual} (default)` : "(none)"}</option>
        {at === "other" && <option value="other">{shown}</option>}
        {titles.map((title, index) => (
          <option key={title + String(index)} value={index}>
            {title}
          </option>
        ))}
      </ChoiceField>
    );
  }
  if (format === "boolean") {
    const isOn = !/^(0|false|)$/i.test(value === undefined ? usual : shown);
    return (
      <CheckField
        label={comment}
        value={isOn}
        onChange={(on) => set(() => (typeof fallback === "boolean" ? on : Number(on)))}
      />
    );
  }
  const label = min === undefined || max === undefined ? comment : `${comment} (${min} to ${max})`;
  return (
    <TextField
      label={label}
      value={shown}
      placeholder={usual}
      onChange={(text) => set(() => (text === "" ? undefined : settingFrom(text, parameter, bench.still)))}
    />
  );
}

function Attached({
  study,
  cell,
  position,
  attached,
}: AttachedProps & { readonly attached: AttachedBehavior }): JSX.Element {
  const { bench } = study;
  const { movie, folder } = bench.studied;
  const cast = CastIndex.of(movie.data);
  const [title, member] = [cast.titleOf(scriptOf(attached)), cast.find(scriptOf(attached))];
  const file = member && scriptFileOf(member.data);
  const { parameters, fault } = useMemo(() => formOf(movie, cell, attached), [movie, attached]);
  return (
    <fieldset class="behavior">
      <legend class="unseen">{title}</legend>
      <div class="bar">
        <button
          type="button"
          class="link"
          aria-label={`Behaviour: ${title}`}
          disabled={!file}
          onClick={() => study.showScript(folder + file)}
        >
          {title}
        </button>
        <span class="spacer" />
        {position > 0 && (
          <button
            type="button"
            aria-label={`Move ${title} up`}
            onClick={() => bench.edit((data) => raiseBehavior(data, cell, position))}
          >
            Up
          </button>
        )}
        <button
          type="button"
          aria-label={`Remove ${title}`}
          onClick={() => bench.edit((data) => detachBehavior(data, cell, position))}
        >
          Remove
        </button>
      </div>
      {fault && <p class="quiet">Its getPropertyDescriptionList failed, so these are its properties. {fault}</p>}
      <div class="form">
        {parameters.map((parameter) => (
          <ParameterField key={parameter.name} study={study} cell={cell} position={position} parameter={parameter} />
        ))}
      </div>
    </fieldset>
  );
}

/** A span's behaviours, each with the form of its parameters. */
export function Behaviors({ study, cell }: PanelProps & { readonly cell: Cell }): JSX.Element {
  const { behaviors = [] } = study.bench.index.at(cell)?.span ?? {};
  return (
    <>
      {behaviors.map((attached, position) => (
        <Attached
          key={`${position} ${scriptOf(attached)}`}
          study={study}
          cell={cell}
          position={position}
          attached={attached}
        />
      ))}
    </>
  );
}
