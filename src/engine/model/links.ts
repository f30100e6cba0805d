/** What liking one book says about others. Each link has two weights. */
export interface Links {
  targets: Int32Array;
  /** What it adds that the reader's other books do not already say. These sum well over a long history. */
  direct: Float32Array;
  /** How alike the two books are, whatever else is known. These carry a short history. */
  broad: Float32Array;
}

/** The links learned from ratings. Book `n` has those from `starts[n]` up to `starts[n + 1]`. */
export interface Model extends Links {
  bookIds: string[];
  starts: Int32Array;
  /** 1 for a book with enough ratings and shelves. Two such books get no link from the catalogue's tags. */
  wellKnown: Uint8Array;
}

/** Sums links by target. One builder serves many rows, since `finish` clears it. */
export class LinkBuilder {
  private readonly direct: Float32Array;
  private readonly broad: Float32Array;
  private readonly seen: Uint8Array;
  private targets: number[] = [];

  constructor(books: number) {
    this.direct = new Float32Array(books);
    this.broad = new Float32Array(books);
    this.seen = new Uint8Array(books);
  }

  add(target: number, direct: number, broad: number): void {
    if (!this.seen[target]) this.targets.push(target);
    this.seen[target] = 1;
    this.direct[target]! += direct;
    this.broad[target]! += broad;
  }

  finish(): Links {
    const targets = new Int32Array(this.targets).sort();
    const links = { targets, direct: new Float32Array(targets.length), broad: new Float32Array(targets.length) };
    targets.forEach((target, at) => {
      links.direct[at] = this.direct[target]!;
      links.broad[at] = this.broad[target]!;
      this.direct[target] = this.broad[target] = this.seen[target] = 0;
    });
    this.targets = [];
    return links;
  }
}
