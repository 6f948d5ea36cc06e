import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** When the control that had the keys goes, as Delete does with its span, they pass to another and not to the page. */
export function useKeptFocus(within: RefObject<HTMLElement | null>, heir: () => HTMLElement | null | undefined): void {
  const hadFocus = within.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) heir()?.focus({ preventScroll: true });
  });
}
