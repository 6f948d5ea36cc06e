import { limits } from "../../runtime/movie/limits.ts";
import { ImportError } from "../import-error.ts";
import { type Container, movieOwner } from "./container.ts";
import { decodeItemList, pascalItem } from "./item-list.ts";

export interface CastEntry {
  name: string;
  /** Where a linked cast was on its author's computer. Empty for a cast inside the movie. */
  path: string;
  owner: number;
  firstMember: number;
}

/** The one cast of a cast file, or of a Director 4 movie. */
export function onlyCast(file: Container, name: string): CastEntry {
  return { name, path: "", owner: file.firstOwner("CAS*") ?? movieOwner, firstMember: file.config.firstMember };
}

export function decodeCastList(file: Container): CastEntry[] {
  const list = file.config.version < 5 ? undefined : file.owned("MCsL", movieOwner, "list of casts");
  if (!list) return [onlyCast(file, "Internal")];
  const count = list.u16(6);
  if (count > limits.castLibs) throw new ImportError(`has ${count} casts; the limit is ${limits.castLibs}`);
  const items = decodeItemList(list);
  return Array.from({ length: count }, (_, index) => {
    const [name, path, , place] = items.slice(1 + index * list.u16(8));
    if (!place) throw new ImportError("has a damaged list of casts");
    return {
      name: file.config.decode(pascalItem(name)),
      path: file.config.decode(pascalItem(path)),
      firstMember: place.u16(0),
      owner: place.u32(4),
    };
  });
}

/** A cast that another's members use: one of the same movie, by the upper half of its owner, or a linked one. */
export interface RelatedCast {
  id: number;
  path: string;
}

export function decodeRelatedCasts(file: Container, owner: number): RelatedCast[] {
  const list = file.owned("ccl ", owner, "list of related casts");
  return (list ? decodeItemList(list) : []).map((item) => ({
    id: item.u16(0),
    path: file.config.decode(pascalItem(item.slice(2))),
  }));
}
