import type { Bytes } from "../bytes.ts";

/** Director's list of items of any length: a header that gives its own size, a table of offsets, then the items. */
export function decodeItemList(list: Bytes): Bytes[] {
  const table = list.slice(list.u32(0));
  const count = table.u16(0);
  const items = table.slice(6 + count * 4);
  return Array.from({ length: count }, (_, index) => {
    const start = table.u32(2 + index * 4);
    return items.slice(start, table.u32(6 + index * 4) - start);
  });
}

export function pascalItem(item: Bytes | undefined): Uint8Array {
  return item?.length ? item.pascal(0) : new Uint8Array();
}
