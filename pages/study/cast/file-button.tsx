import type { JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";

interface FileButtonProps {
  readonly label: string;
  readonly takesMany?: boolean;
  readonly onFiles: (files: File[]) => unknown;
}

/** Does by the keyboard what dropping a file does. */
export function FileButton({ label, takesMany, onFiles }: FileButtonProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => chooser.current?.click()}>
        {label}
      </button>
      <input type="file" hidden accept="image/*,audio/*" multiple={takesMany} ref={chooser} onChange={take} />
    </>
  );
}
