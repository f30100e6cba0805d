const PAGE_SIZE = 1024;
const MOST = 0xffff;
/** Twenty times the highest work number so far. It bounds the memory that a damaged file could claim. */
const MAX_ID = 1e9;

/** Counts by work number. Works are numbered densely, so two bytes each take a fraction of a Map of millions. */
export class Tally {
  private readonly pages = new Map<number, Uint16Array>();

  get(id: number): number {
    return this.pages.get(Math.floor(id / PAGE_SIZE))?.[id % PAGE_SIZE] ?? 0;
  }

  /** Stops counting at 65,535. */
  add(id: number, more: number): void {
    if (!(id >= 0 && id <= MAX_ID)) return;
    const number = Math.floor(id / PAGE_SIZE);
    const page = this.pages.get(number) ?? this.pages.set(number, new Uint16Array(PAGE_SIZE)).get(number)!;
    page[id % PAGE_SIZE] = Math.min(MOST, page[id % PAGE_SIZE]! + more);
  }

  /** The highest counts by id, highest first. It empties the tally. */
  takeTop(count: number): Map<number, number> {
    const works = new Uint32Array(MOST + 1);
    for (const page of this.pages.values()) for (let at = 0; at < PAGE_SIZE; at += 1) works[page[at]!]! += 1;
    let [least, room] = [MOST, count];
    while (least > 1 && works[least]! < room) room -= works[least--]!;

    const top: [number, number][] = [];
    for (const [number, page] of this.pages) {
      for (let at = 0; at < PAGE_SIZE; at += 1) {
        if (page[at]! > least || (page[at] === least && room-- > 0)) top.push([number * PAGE_SIZE + at, page[at]!]);
      }
    }
    this.pages.clear();
    return new Map(top.sort((a, b) => b[1] - a[1]));
  }
}
