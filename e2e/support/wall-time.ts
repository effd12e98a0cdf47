/** What the clock shows in a zone, such as `2027-03-14T09:00`, by another route than the code under test. */
export function toWallTime(instant: Date, timeZone: string): string {
  return instant.toLocaleString('sv-SE', { timeZone }).slice(0, 16).replace(' ', 'T')
}
