export * from "./maths.ts";
export * from "./shapes.ts";
export * from "./strings.ts";
export * from "./timecode.ts";
export * from "./type-tests.ts";
