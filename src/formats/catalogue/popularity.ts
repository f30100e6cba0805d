/** A count of readers on a logarithmic scale from 0 to 1. Rounded, so that a few more readers are not a change. */
export function popularityOf(readers: number): number {
  return Math.min(1, Math.round((Math.log10(Math.max(1, readers)) / 7) * 1000) / 1000);
}
