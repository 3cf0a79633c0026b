const MOST_VALUES = 200_000

/** Whether so many scenarios can each give every name a value. If not, each keeps to the names that matter to it. */
export function canBeWhole(scenarios: number, names: number): boolean {
  return scenarios * names <= MOST_VALUES
}
