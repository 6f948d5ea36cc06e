declare module "virtual:exitframe/site" {
  export interface SiteMovie {
    readonly name: string;
    readonly title: string;
    readonly description?: string;
    load(): Promise<import("exitframe/web").MovieSource>;
    /** The text of each script, by its `file`. Only a site with the study page has it. */
    loadTexts?(): Promise<Record<string, string>>;
  }
  export const movies: readonly SiteMovie[];
}
