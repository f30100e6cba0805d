import { useEffect, useState } from 'react';
import type { RuleKey } from '@/contracts/rules';
import { isCardInHand } from '../stack/drag-card';
import { SLIDE_MS } from './use-sliding-row';

export const HIGHLIGHT_MS = 3000;
export const WARNING_MS = 4000;
/** A slow phone starts a slide late. */
const SETTLED_MS = SLIDE_MS + 150;
const RECHECK_MS = 100;

/** The message of each rule that is lit. */
export type Highlights = Partial<Record<RuleKey, string>>;

type HighlightRule = (key: RuleKey, message: string, duration?: number) => void;

class Highlighter {
  private lit: Highlights = {};
  private readonly timers = new Map<RuleKey | 'show', ReturnType<typeof setTimeout>>();
  private shownAt = -Infinity;

  constructor(private readonly show: (highlights: Highlights) => void) {}

  /** Each rule has one message and one timer, so a repeat restarts it and never stacks. */
  highlightRule: HighlightRule = (key, message, duration = HIGHLIGHT_MS) => {
    const wait = this.change({ ...this.lit, [key]: message });
    this.schedule(key, wait + duration, () => this.change({ ...this.lit, [key]: undefined }));
  };

  stop(): void {
    this.timers.forEach((timer) => clearTimeout(timer));
  }

  /** Waits for the tags to finish sliding for the last change, as they would otherwise jump. Returns the wait. */
  private change(lit: Highlights): number {
    this.lit = lit;
    const wait = Math.max(0, this.shownAt + SETTLED_MS - performance.now());
    this.schedule('show', wait, () => this.showOnceFree());
    return wait;
  }

  /** A drag needs every frame of a slow phone, so the bar keeps still until it ends. */
  private showOnceFree(): void {
    if (isCardInHand()) return this.schedule('show', RECHECK_MS, () => this.showOnceFree());
    this.shownAt = performance.now();
    this.show(this.lit);
  }

  private schedule(name: RuleKey | 'show', ms: number, work: () => void): void {
    clearTimeout(this.timers.get(name));
    this.timers.set(name, setTimeout(work, ms));
  }
}

export function useRuleHighlights(): { highlights: Highlights; highlightRule: HighlightRule } {
  const [highlights, setHighlights] = useState<Highlights>({});
  const [highlighter] = useState(() => new Highlighter(setHighlights));
  useEffect(() => () => highlighter.stop(), [highlighter]);
  return { highlights, highlightRule: highlighter.highlightRule };
}
