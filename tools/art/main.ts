/** `npm run art`: draws and synthesises the cast libraries in `cast`. */
import { writeSimonCast } from "./simon.ts";

writeSimonCast();
