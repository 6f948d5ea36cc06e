/** The package's main file has no named exports in Node, and its types know only that file. */
declare module "opentype.js/dist/opentype.mjs" {
  export * from "opentype.js";
}
