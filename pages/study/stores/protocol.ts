/** How the study page and `exitframe play` talk about a movie's folder. */
import type { Texts } from "../material.ts";

/** A GET gives the `ServedFolder`, and a POST takes a `Write`. A refusal's body is its reason. */
export const FOLDER_ADDRESS = "/exitframe-folder";
/** Holds the secret that `play` put in its pages. */
export const KEY_HEADER = "x-exitframe-key";
/** A page that cancels this event reloads itself, once it has noted where it was. */
export const RELOAD_EVENT = "exitframe-reload";

export interface ServedFolder {
  /** Its JSON files as they were built, by their paths. */
  readonly documents: Texts;
  /** The paths of all its files. */
  readonly taken: readonly string[];
}

export type SentContent = string | { readonly base64: string };

export interface Write {
  /** The page that has made this change in itself, and so need not be reloaded. */
  readonly page?: string;
  readonly files: readonly { readonly path: string; readonly before?: SentContent; readonly after?: SentContent }[];
}
