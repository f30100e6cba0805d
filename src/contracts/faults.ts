/** What a schema found wrong, in words. */
import type { z } from 'zod';
import { RULE_LABELS } from './rule-labels';
import type { RuleKey } from './rules';
import { countOf } from './wording';

type Path = readonly PropertyKey[];

/** The fields that screens call something else. */
const LABELS: Record<string, string> = {
  url: 'address',
  label: 'name',
  q: 'search',
  from: 'start',
  to: 'end',
  current: 'current password',
  customPrompt: 'wish',
  favoriteBookIds: 'favourites',
  entryIds: 'books',
  coAuthors: 'co-authors',
  contains: 'contained titles',
  minAge: 'youngest age',
  seriesPosition: 'number in the series',
  dateStarted: 'start date',
  apiKey: 'API key',
  expected: 'number of people',
};

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

/** For a program, which knows the names that it sent: `url in item 1 of links`. */
export function fieldAsSent(path: Path): string {
  return path.reduce<string>((outer, key) => {
    const isItem = typeof key === 'number';
    const name = isItem ? `item ${key + 1}` : String(key);
    return outer ? `${name} ${isItem ? 'of' : 'in'} ${outer}` : name;
  }, '');
}

/** For a person: `the address of link 1`. */
export function fieldInWords(path: Path): string {
  const [first, rule, ...rest] = path;
  const isRule = first === 'rules' && Object.hasOwn(RULE_LABELS, rule ?? '');
  // A rule's choices are not numbered on screen.
  const keys = isRule ? rest.filter((key) => typeof key !== 'number') : path;
  const names = isRule ? [`“${RULE_LABELS[rule as RuleKey].name}”`] : [];
  for (const key of keys) {
    if (typeof key === 'number') names.push(`${singular(names.pop() ?? 'item')} ${key + 1}`);
    else names.push(inWords(String(key)));
  }
  return names.reduce((outer, name) => (outer ? `the ${name} of ${outer}` : name), '');
}

function inWords(key: string): string {
  if (Object.hasOwn(LABELS, key)) return LABELS[key]!;
  if (!/^[a-z]\w*$/.test(key)) return `“${key}”`;
  return key.replace(/_|(?=[A-Z])/g, ' ').toLowerCase();
}

function singular(name: string): string {
  return name.replace(/ies$/, 'y').replace(/s$/, '');
}

/** Takes the place of zod's own messages, as `error` in a parse. One that a schema gives comes first. */
export function plainFault(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'it is missing' : `give ${KINDS[issue.expected] ?? 'a JSON object'}`;
    case 'too_big':
      return `use ${issue.inclusive === false ? 'less than' : 'at most'} ${amount(Number(issue.maximum), issue.origin)}`;
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return 'it cannot be empty';
      return `use ${issue.inclusive === false ? 'more than' : 'at least'} ${amount(Number(issue.minimum), issue.origin)}`;
    case 'not_multiple_of':
      return `use a multiple of ${issue.divisor}`;
    case 'invalid_value':
      return `use one of ${issue.values.map(String).join(', ')}`;
    case 'unrecognized_keys':
      return `BookDate knows no ${issue.keys.map((key) => `“${key}”`).join(' or ')}`;
    case 'invalid_format':
      if (issue.format === 'date') return 'give a date such as 2025-03-31';
      return issue.format === 'datetime' ? 'give a time such as 2025-03-31T18:00:00Z' : 'it is not in the right form';
    default:
      return 'it is not valid';
  }
}

function amount(count: number, origin: string): string {
  if (origin === 'string') return countOf(count, 'character');
  return origin === 'array' ? countOf(count, 'item') : String(count);
}
