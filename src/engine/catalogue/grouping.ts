export const NONE = -1;

/** Books grouped by a key, such as their author's, with the groups numbered so that they can index arrays. */
export class Grouping {
  private readonly numbers = new Map<string, number>();
  /** Each book's group, or NONE. */
  readonly of: Int32Array;
  readonly members: number[][] = [];

  constructor(keys: readonly (string | null)[]) {
    this.of = new Int32Array(keys.length).fill(NONE);
    keys.forEach((key, book) => {
      if (key === null) return;
      if (!this.numbers.has(key)) this.numbers.set(key, this.members.push([]) - 1);
      this.of[book] = this.find(key);
      this.members[this.find(key)]!.push(book);
    });
  }

  find(key: string): number {
    return this.numbers.get(key) ?? NONE;
  }

  booksIn(group: number): readonly number[] {
    return group === NONE ? [] : this.members[group]!;
  }
}
