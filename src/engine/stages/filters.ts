import { activeRules, type Blocker, type RuleHit, type RuleKey, type Rules } from '@/contracts/rules';
import { HOUSE_RULES, type HouseRule, type RuleContext } from './house-rules';

/** A reader's active house rules, applied together. */
export class ActiveRules {
  private readonly rules: (HouseRule & { key: RuleKey })[];

  constructor(
    settings: Rules,
    private readonly context: RuleContext,
  ) {
    const active = activeRules(settings);
    this.rules = (Object.keys(HOUSE_RULES) as RuleKey[])
      .filter((key) => key in active)
      .map((key) => ({ key, ...HOUSE_RULES[key](active[key] as never, context) }));
  }

  has(key: RuleKey): boolean {
    return this.rules.some((rule) => rule.key === key);
  }

  admits(book: number): boolean {
    return this.rules.every((rule) => rule.admits?.(book) ?? true);
  }

  /** For each open book, one bit for each rule that it breaks. */
  breaches(open: Uint8Array): Int32Array {
    const breaches = new Int32Array(open.length);
    this.rules.forEach(({ admits }, bit) => {
      if (!admits) return;
      for (let book = 0; book < open.length; book++) if (open[book] && !admits(book)) breaches[book]! |= 1 << bit;
    });
    return breaches;
  }

  favour(appeal: Float32Array): void {
    for (const { favour } of this.rules) {
      if (favour) for (let book = 0; book < appeal.length; book++) appeal[book]! *= favour(book);
    }
  }

  /** `outranking` are the books that broke a rule and would otherwise have come before this one. */
  hitsOnTop(book: number, isWildcard: boolean, outranking: readonly number[], breaches: Int32Array): RuleHit[] {
    const { books } = this.context.index;
    return this.rules.flatMap(({ key, onTop }, bit) => {
      if (!onTop) return [];
      const heldBack = outranking.filter((other) => breaches[other] === 1 << bit).map((other) => books[other]!);
      const message = onTop({ book, isWildcard, heldBack });
      return message ? { rule: key, message, warning: false, moment: 'top' } : [];
    });
  }

  hitsOnDecision(book: number): RuleHit[] {
    return this.rules.flatMap(({ key, onDecision }) => {
      const hit = onDecision?.(book);
      return hit ? { rule: key, ...hit } : [];
    });
  }

  /**
   * Which rules to loosen when no book is left: each rule that alone holds books back, with their count. If every
   * book breaks several rules, it is the smallest set that would free one, with counts of 0.
   */
  blockers(breaches: readonly number[]): Blocker[] {
    const brokenIn = (bits: number) => this.rules.filter((_rule, bit) => bits & (1 << bit));
    const alone = this.rules
      .map(({ key }, bit) => ({ rule: key, books: breaches.filter((bits) => bits === 1 << bit).length }))
      .filter(({ books }) => books > 0);
    if (alone.length > 0) return alone.sort((a, b) => b.books - a.books);
    const [fewest = []] = [...new Set(breaches)].map(brokenIn).sort((a, b) => a.length - b.length);
    return fewest.map(({ key }) => ({ rule: key, books: 0 }));
  }
}
