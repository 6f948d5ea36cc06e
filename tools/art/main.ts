/** `npm run art`: draws and synthesises the cast libraries in `cast`, and the handheld's contact sheet. */
import { writeContactSheet } from "./contact-sheet.ts";
import { writeHandheldCast } from "./handheld.ts";
import { writeSimonCast } from "./simon.ts";

writeSimonCast();
writeHandheldCast();
await writeContactSheet();
