import { useCallback, useEffect, useRef, useState } from 'react';
import type { RuleKey } from '@/contracts/rules';

export const HIGHLIGHT_MS = 3000;
export const WARNING_MS = 4000;

/** The message of each rule that is lit. */
export type Highlights = Partial<Record<RuleKey, string>>;

type HighlightRule = (key: RuleKey, message: string, duration?: number) => void;

/** Each rule has one message and one timer, so a repeat restarts it and never stacks. */
export function useRuleHighlights(): { highlights: Highlights; highlightRule: HighlightRule } {
  const [highlights, setHighlights] = useState<Highlights>({});
  const timers = useRef(new Map<RuleKey, ReturnType<typeof setTimeout>>());

  const highlightRule = useCallback<HighlightRule>((key, message, duration = HIGHLIGHT_MS) => {
    setHighlights((lit) => ({ ...lit, [key]: message }));
    clearTimeout(timers.current.get(key));
    const putOut = (): void => setHighlights(({ [key]: _gone, ...others }) => others);
    timers.current.set(key, setTimeout(putOut, duration));
  }, []);

  useEffect(() => {
    const running = timers.current;
    return () => running.forEach((timer) => clearTimeout(timer));
  }, []);

  return { highlights, highlightRule };
}
