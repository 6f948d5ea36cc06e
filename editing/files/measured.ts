/** The loader adds what it measures of a member's file, such as a sound's length. An edited movie keeps that. */
import type { MemberData, MovieData } from "../../runtime/movie/data.ts";
import { allMembers } from "../../runtime/movie/source.ts";

/** What was measured of each member, by `keyOf` it. */
export type Measurements = Map<string, Partial<MemberData>>;

export function keyOf(member: MemberData): string | undefined {
  const [file, script] = [Reflect.get(member, "file"), Reflect.get(member, "script")];
  return (file ?? script) && JSON.stringify([member.type, file, script, Reflect.get(member, "duration")]);
}

/** Takes one movie twice: as its documents have it, and as it was loaded. */
export function measurementsOf(written: MovieData, loaded: MovieData): Measurements {
  const measurements: Measurements = new Map();
  const loadedMembers = allMembers(loaded);
  for (const [index, member] of allMembers(written).entries()) {
    const [key, whole] = [keyOf(member), loadedMembers[index] ?? member];
    if (key === undefined) continue;
    const differing = Object.keys({ ...member, ...whole }).filter(
      (field) => JSON.stringify(Reflect.get(member, field)) !== JSON.stringify(Reflect.get(whole, field)),
    );
    measurements.set(key, Object.fromEntries(differing.map((field) => [field, Reflect.get(whole, field)])));
  }
  return measurements;
}

export function withMeasurements(
  data: MovieData,
  measure: (member: MemberData) => Partial<MemberData> | undefined,
): MovieData {
  const whole = (member: MemberData): MemberData => ({ ...member, ...measure(member) }) as MemberData;
  const each = <T>(record: Record<string, T>, change: (value: T) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
  const { cast, castLibs, castFiles, linkedFiles } = data;
  return {
    ...data,
    cast: cast.map(whole),
    castLibs: castLibs?.map((library) => ({ ...library, members: library.members?.map(whole) ?? [] })),
    castFiles: castFiles && each(castFiles, (members) => members.map(whole)),
    linkedFiles: linkedFiles && each(linkedFiles, whole),
  };
}
