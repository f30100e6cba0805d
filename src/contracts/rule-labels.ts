import type { RuleKey, Rules } from './rules';
import { CONTENT_NOTE_CAVEAT, contentNoteLabel } from './suitability';
import { tagLabel } from './tags';

interface RuleLabel<Key extends RuleKey> {
  /** The rule's name in the settings. */
  name: string;
  hint: string;
  /** What the rules bar says while the rule is on. */
  tag: (value: NonNullable<Rules[Key]>) => string;
}

const languageNames = new Intl.DisplayNames('en-GB', { type: 'language' });

/** A book typed in by hand may hold anything as its language, and `Intl` throws on what is not a code. */
export function languageLabel(code: string): string {
  return (/^[a-z]{2,3}$/.test(code) && languageNames.of(code)) || code;
}

function firstFew(names: string[], joiner: string): string {
  return names.length > 2 ? `${names[0]} ${joiner} ${names.length - 1} more` : names.join(` ${joiner} `);
}

function yearsTag({ from, to }: NonNullable<Rules['years']>): string {
  if (from === undefined) return `Up to ${to}`;
  return to === undefined ? `Since ${from}` : `${from} to ${to}`;
}

/** In the order that the bar and the settings list them. A rule that is on or off needs nothing more to show. */
export const RULE_LABELS: { [Key in RuleKey]: RuleLabel<Key> } = {
  finish_series: {
    name: 'Next volumes come first',
    hint: 'Carry on with the series you have begun.',
    tag: () => 'Next volumes first',
  },
  standalones: { name: 'No series', hint: 'Only books that stand alone.', tag: () => 'No series' },
  max_pages: {
    name: 'Page limit',
    hint: 'Books of unknown length are left out too.',
    tag: (pages) => `Up to ${pages} ${pages === 1 ? 'page' : 'pages'}`,
  },
  only_tags: {
    name: 'Only these genres or moods',
    hint: 'A book needs any one of them.',
    tag: (tags) => `Only ${firstFew(tags.map(tagLabel), 'or')}`,
  },
  exclude_tags: {
    name: 'Never these',
    hint: 'Genres, moods and themes to keep out.',
    tag: (tags) => `No ${firstFew(tags.map(tagLabel), 'or')}`,
  },
  years: { name: 'Published between', hint: 'Books of unknown date are left out too.', tag: yearsTag },
  languages: {
    name: 'Only these languages',
    hint: 'Translations that we know of count. Books of unknown language are left out.',
    tag: (codes) => `In ${firstFew(codes.map(languageLabel), 'or')}`,
  },
  max_age: {
    name: 'For a reader of this age',
    hint: 'Books of unknown age are left out too. Ages are mostly model-labelled.',
    tag: (age) => `For age ${age}`,
  },
  avoid_content: {
    name: 'Never this content',
    hint: `${CONTENT_NOTE_CAVEAT} Books that nobody has looked at are left out too.`,
    tag: (notes) => `Avoid: ${firstFew(notes.map(contentNoteLabel), 'and')}`,
  },
  new_authors: { name: 'Only authors new to me', hint: 'Nobody you have read before.', tag: () => 'New authors' },
  hidden_gems: {
    name: 'Favour little-known books',
    hint: 'Fewer bestsellers, more discoveries.',
    tag: () => 'Hidden gems',
  },
  wildcard: { name: 'One card in five is off my usual', hint: 'A regular surprise.', tag: () => 'Wildcards' },
  in_library: {
    name: 'Only what our library holds',
    hint: 'Books in the libraries connected here.',
    tag: () => 'In our library',
  },
  three_strikes: {
    name: 'Three rejects bench an author',
    hint: 'You get a warning on the second.',
    tag: () => 'Three strikes',
  },
  request_quota: {
    name: 'Requests a week',
    hint: 'Set by the admin.',
    tag: (requests) =>
      requests === 0 ? 'Requests paused' : `${requests} ${requests === 1 ? 'request' : 'requests'} a week`,
  },
};

export const RULE_KEYS = Object.keys(RULE_LABELS) as RuleKey[];

/** The tag of a rule that is on, or null. */
export function ruleTag<Key extends RuleKey>(rules: Rules, key: Key): string | null {
  const value = rules[key];
  return value === undefined || value === false ? null : RULE_LABELS[key].tag(value);
}
