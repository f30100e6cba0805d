import type { Meaning } from '../language/meaning';

/** What a stretch of a wish tells of: the reader's life, what they have been reading, or what they want. */
export type Frame = 'life' | 'habit' | 'request';

export type Stance = 'yes' | 'no' | 'unsure' | 'either';

/** One thing that a wish names, and what the reader says of it. */
export interface Part {
  meaning: Meaning;
  /** As the reader wrote it. */
  start: number;
  end: number;
  stance: Stance;
  /** It and the wanted part before it are alternatives. */
  isAlternative: boolean;
  /** Words that stand where a topic would, and are not just talk. */
  isTopic: boolean;
  /** It follows a verb, so a verdict after it is on it alone: "philosophy that leaves religion out of it". */
  isObject: boolean;
  frame?: Frame;
}

export function upsettingIn(parts: Part[]): Part[] {
  return parts.filter(({ meaning }) => meaning.kind === 'content');
}

/** Takes back a yes. A no stays a no, and a child's age holds whatever is said after it. */
export function turnAgainst(parts: Part[], stance: 'no' | 'unsure' | 'either'): void {
  for (const part of parts) {
    if (part.stance === 'no' || part.meaning.fits) continue;
    // "War novels bore me" says nothing against novels.
    part.stance = part.meaning.isImplicit && parts.length > 1 ? 'either' : stance;
  }
}
