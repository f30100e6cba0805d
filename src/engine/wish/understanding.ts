/** Tells a reader how their wish was read, and what to wish for to change each part. */
import type { WishPart, WishUnderstood } from '@/contracts/wish';
import { MAX_WISH_LENGTH } from '@/contracts/wish-wording';
import type { Part } from './reading/parts';

export type ReadPart = Part & { outcome: WishPart['stance'] };

/** The reader's own words for a part, in a form that can be read only one way. */
function restated(wish: string, { meaning, start, end, outcome }: ReadPart): string {
  const own = wish.slice(start, end);
  const lead = { example: 'like ', author: 'by ', words: 'about ' }[meaning.kind as string] ?? '';
  if (meaning.isRefusal)
    return outcome === 'unwanted' ? own : `${outcome === 'unsure' ? 'unsure about ' : ''}${meaning.label}`;
  if (outcome === 'unsure') return `unsure about ${lead}${own}`;
  return outcome === 'unwanted'
    ? `${lead || /^(limit|narrator)$/.test(meaning.kind) ? 'not' : 'no'} ${lead}${own}`
    : lead + own;
}

function wishOf(wish: string, parts: ReadPart[]): string {
  const joints = parts.map((part, at) => {
    const isOr = part.isAlternative && part.outcome === 'wanted' && parts[at - 1]?.outcome === 'wanted';
    return (at === 0 ? '' : isOr ? ' or ' : '; ') + restated(wish, part);
  });
  return joints.join('').slice(0, MAX_WISH_LENGTH);
}

export function understandingOf(wish: string, parts: ReadPart[]): WishUnderstood {
  const labels = (...outcomes: WishPart['stance'][]): string[] =>
    parts.filter(({ outcome }) => outcomes.includes(outcome)).map(({ meaning }) => meaning.label);
  return {
    wanted: labels('wanted'),
    unwanted: labels('unwanted'),
    ignored: labels('unsure', 'unchecked', 'unknown'),
    parts: parts.map((part, at): WishPart => {
      const { meaning, outcome } = part;
      // An age has no opposite.
      const canTurn = outcome !== 'unchecked' && outcome !== 'unknown' && !meaning.fits;
      const turned = (to: WishPart['stance']): string | null =>
        canTurn && to !== outcome ? wishOf(wish, parts.with(at, { ...part, outcome: to })) : null;
      const rest = parts
        .toSpliced(at, 1)
        .map((other, place) => (place === at && !part.isAlternative ? { ...other, isAlternative: false } : other));
      return {
        label: meaning.label,
        stance: outcome,
        without: wishOf(wish, rest),
        asWanted: turned('wanted'),
        asUnwanted: turned('unwanted'),
      };
    }),
  };
}
