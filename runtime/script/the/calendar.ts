import { notePoll, running } from "../../player/running.ts";
import { LingoDate } from "../../values/index.ts";

/** The date and the time of day. They start where the host says, and move with the movie's clock. */
export abstract class CalendarTerms {
  /** Today, with the `seconds` since midnight. The host gives the date that the movie starts on. */
  get systemDate(): LingoDate {
    const now = wallClock();
    const today = new LingoDate(now.getUTCFullYear(), now.getUTCMonth() + 1, now.getUTCDate());
    today.seconds = Math.floor(now.getTime() / 1000) % 86_400;
    return today;
  }

  /** Such as "1/31/00". */
  get date(): string {
    return written({ dateStyle: "short" });
  }

  /** The same as `date`. */
  get shortDate(): string {
    return this.date;
  }

  /** Such as "Mon, Jan 31, 2000". */
  get abbrDate(): string {
    return written({ weekday: "short", month: "short", day: "numeric", year: "numeric" });
  }

  /** Such as "Monday, January 31, 2000". */
  get longDate(): string {
    return written({ dateStyle: "full" });
  }

  /**
   * Such as "1:30 PM".
   * @polls
   */
  get time(): string {
    notePoll();
    return written({ timeStyle: "short" });
  }

  /** The same as `time`. */
  get shortTime(): string {
    return this.time;
  }

  /** The same as `time`. */
  get abbrTime(): string {
    return this.time;
  }

  /**
   * Such as "1:30:24 PM".
   * @polls
   */
  get longTime(): string {
    notePoll();
    return written({ timeStyle: "medium" });
  }
}

/** The wall clock's reading, held as UTC so that no time zone changes it. */
export function wallClock(): Date {
  const { options, time } = running();
  return new Date(Date.parse(`${options.date ?? "2000-01-01T00:00:00"}Z`) + time);
}

function written(format: Intl.DateTimeFormatOptions): string {
  // Some machines put a narrow space before "PM".
  return wallClock()
    .toLocaleString("en-US", { ...format, timeZone: "UTC" })
    .replace(/\s/g, " ");
}
