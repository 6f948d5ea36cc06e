/** The controls of the editing windows. Each makes one edit when it is left or Enter is pressed, not one for each key. */
import type { MemberData, MovieData } from "exitframe";
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CastIndex, type Listed, type Slot } from "../../../editing/cast-index.ts";

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly placeholder?: string;
  readonly onChange: (value: T) => unknown;
}

/** What is being typed outlasts the refreshes of a playing movie. Escape drops it. */
function useTyping(value: string, commit: (text: string) => unknown) {
  const [typed, setTyped] = useState<string>();
  type Typed = TargetedEvent<HTMLInputElement | HTMLTextAreaElement>;
  return {
    value: typed ?? value,
    onInput: (event: Typed) => setTyped(event.currentTarget.value),
    onChange: (event: Typed) => {
      setTyped(undefined);
      if (event.currentTarget.value !== value) commit(event.currentTarget.value);
    },
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && setTyped(undefined),
    // Until something is typed here, Ctrl+Z is the movie's.
    "data-settled": typed === undefined || undefined,
  };
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function TextField({ label, value, placeholder, onChange }: FieldProps<string>): JSX.Element {
  return (
    <Labelled label={label}>
      <input type="text" autocomplete="off" placeholder={placeholder} {...useTyping(value, onChange)} />
    </Labelled>
  );
}

export function LinesField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  return (
    <label class="field whole">
      <span>{label}</span>
      <textarea rows={2} aria-label={label} {...useTyping(value.replace(/\r\n?/g, "\n"), onChange)} />
    </label>
  );
}

/** An empty one gives `undefined`. */
export function NumberField({ label, value, placeholder, onChange }: FieldProps<number | undefined>): JSX.Element {
  const typing = useTyping(`${value ?? ""}`, (text) => onChange(text === "" ? undefined : Number(text)));
  return (
    <Labelled label={label}>
      <input type="number" step="any" placeholder={placeholder} {...typing} />
    </Labelled>
  );
}

export function CheckField({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} /> {label}
    </label>
  );
}

export function ColorField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  return (
    <Labelled label={label}>
      <input type="color" {...useTyping(value.toLowerCase(), onChange)} />
    </Labelled>
  );
}

export function ChoiceField(props: FieldProps<string> & { readonly children: ComponentChildren }): JSX.Element {
  const { label, value, onChange, children } = props;
  return (
    <Labelled label={label}>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </Labelled>
  );
}

export function optionsOf(values: readonly string[]): JSX.Element[] {
  return values.map((value) => <option key={value}>{value}</option>);
}

export const keyOfSlot = (slot: Slot | undefined): string => (slot ? `${slot.library} ${slot.number}` : "");

export function slotOfKey(key: string): Slot {
  const [library = 0, number = 0] = key.split(" ").map(Number);
  return { library, number };
}

/** The members that suit, by cast. A game has thousands, so they are listed once for each version of it. */
export function useMemberOptions(data: MovieData, suits: (member: MemberData) => boolean): JSX.Element[] {
  return useMemo(() => {
    const cast = CastIndex.of(data);
    const listed = (library: number): Listed[] =>
      cast.members.filter((each) => each.library === library && suits(each.data));
    return cast.libraryNames.flatMap((name, index) => {
      const options = listed(index + 1).map((each) => (
        <option key={each.number} value={keyOfSlot(each)}>
          {each.title}
        </option>
      ));
      return options.length === 0 ? (
        []
      ) : (
        <optgroup key={name + String(index)} label={name}>
          {options}
        </optgroup>
      );
    });
  }, [data, suits]);
}

interface MemberProps extends Omit<FieldProps<Slot | undefined>, "onChange"> {
  readonly data: MovieData;
  /** Pass the same function each time. */
  readonly suits: (member: MemberData) => boolean;
  readonly onChange: (slot: Slot) => unknown;
}

export function MemberField({ label, value, data, suits, onChange }: MemberProps): JSX.Element {
  return (
    <ChoiceField label={label} value={keyOfSlot(value)} onChange={(key) => onChange(slotOfKey(key))}>
      <option value="" disabled>
        Choose…
      </option>
      {useMemberOptions(data, suits)}
    </ChoiceField>
  );
}
