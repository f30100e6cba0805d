/**
 * Which texts have each stem, and how much they are about it, by BM25+ (Lv and Zhai, 2011).
 * MiniSearch gives the same scores, but its maps take 60 MB more for 14,000 blurbs than these lists do.
 */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.7;
const LEAST_WORTH = 0.5;

interface Text {
  id: string;
  distinctStems: number;
}

export class StemIndex {
  /** A text is listed under a stem as many times as it has it, in a row. */
  private readonly postings = new Map<string, Text[]>();
  private readonly texts = new Map<string, Text>();
  private totalLength = 0;

  add(id: string, stems: string[]): void {
    const text = { id, distinctStems: new Set(stems).size };
    this.texts.set(id, text);
    this.totalLength += text.distinctStems;
    for (const stem of stems) {
      const texts = this.postings.get(stem);
      if (texts) texts.push(text);
      else this.postings.set(stem, [text]);
    }
  }

  /** `stems` are those that it was added with. */
  remove(id: string, stems: string[]): void {
    const text = this.texts.get(id)!;
    this.texts.delete(id);
    this.totalLength -= text.distinctStems;
    for (const stem of stems) {
      const texts = this.postings.get(stem)!;
      texts.splice(texts.indexOf(text), 1);
    }
  }

  /** By id, the score of each text that has this stem. */
  scores(stem: string): Map<string, number> {
    const times = new Map<Text, number>();
    for (const text of this.postings.get(stem) ?? []) times.set(text, (times.get(text) ?? 0) + 1);
    const rarity = Math.log(1 + (this.texts.size - times.size + 0.5) / (times.size + 0.5));
    const usualLength = this.totalLength / this.texts.size;
    const scores = new Map<string, number>();
    for (const [{ id, distinctStems }, count] of times) {
      const length = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * distinctStems) / usualLength;
      scores.set(id, rarity * (LEAST_WORTH + (count * (SATURATION + 1)) / (count + SATURATION * length)));
    }
    return scores;
  }
}
