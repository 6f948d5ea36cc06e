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
