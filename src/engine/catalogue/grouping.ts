export const NONE = -1;

/** Books grouped by a key, such as their author's, with the groups numbered so that they can index arrays. */
export class Grouping {
  private readonly numbers = new Map<string, number>();
  /** Each book's group, or NONE. */
  readonly of: Int32Array;
  /** The further groups of the few books that have any, such as their co-authors'. */
  readonly further: (number[] | undefined)[];
  readonly members: number[][] = [];

  constructor(keys: readonly (string | null)[], furtherKeys: readonly (readonly string[])[] = []) {
    this.of = new Int32Array(keys.length).fill(NONE);
    this.further = keys.map(() => undefined);
    keys.forEach((key, book) => {
      if (key !== null) this.of[book] = this.join(key, book);
      if (furtherKeys[book]?.length) this.further[book] = furtherKeys[book].map((other) => this.join(other, book));
    });
  }

  private join(key: string, book: number): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.members.push([]) - 1);
    this.members[this.find(key)]!.push(book);
    return this.find(key);
  }

  /** Every group that a book is in, its own first. */
  allOf(book: number): number[] {
    return [this.of[book]!, ...(this.further[book] ?? [])];
  }

  /** The highest that any of a book's groups has, of some value by group. */
  most(values: ArrayLike<number>, book: number): number {
    const own = values[this.of[book]!]!;
    return this.further[book]?.reduce((most, group) => Math.max(most, values[group]!), own) ?? own;
  }

  find(key: string): number {
    return this.numbers.get(key) ?? NONE;
  }

  booksIn(group: number): readonly number[] {
    return group === NONE ? [] : this.members[group]!;
  }
}
