/** The value that comes most often, and how often. Of equals, the first. */
export function commonest<Value>(values: Value[]): [value: Value | undefined, count: number] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0] ?? [undefined, 0];
}
