declare module "virtual:exitframe/site" {
  export interface SiteMovie {
    readonly name: string;
    readonly title: string;
    readonly description?: string;
    /** Those that its scripts test for. */
    readonly keys: readonly string[];
    load(): Promise<import("exitframe/web").MovieSource>;
    /** Only a site with the study page has it. */
    loadMaterial?(): Promise<import("../../pages/study/material.ts").Material>;
  }
  export const movies: readonly SiteMovie[];
}

declare module "virtual:exitframe/player-files" {
  /** The address of the worker that reads Director files. */
  export const worker: string;
  /** The address of each standard font, by its face. */
  export const fonts: Readonly<Record<string, string>>;
  /** By the type of member that each shows. */
  export function makeFollowers(): Record<string, import("../../runtime/movie/movie.ts").Follower>;
}
