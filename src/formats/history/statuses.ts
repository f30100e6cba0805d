import type { ShelfStatus } from '@/contracts/history';
import { foldText } from '@/contracts/identity';

const YES = /^(y|yes|true|1|x|ja|oui|si|sim|wahr|vrai|verdadero)$|^[✓✔✅☑]/u;
const NO = /^(n|no|false|0|nein|non|nee|nao|falsch|faux|falso)$/;

/** Tried in order against whole words, so that `waiting-to-be-read` is never taken for `read`. */
const MEANINGS: [ShelfStatus, RegExp][] = [
  [
    'reading',
    /^(currently reading|currently|reading|now reading|current|re ?reading|in progress|started|listening|en cours|leyendo)$/,
  ],
  ['reading', /\b(paused|on hold|to finish)\b/],
  [
    'dnf',
    /\b(dnf|dnfed|(did not|didnt|wont|could not|couldnt|never) finish(ed)?|abandoned|stopped|trashed|gave up|given up|unfinished|dropped|abgebrochen|abandonne)\b/,
  ],
  ['passed', /^(ignored|not interested|passed|rejected|(never|not) to read|(do not|dont|wont|will not) read)$/],
  [
    'want',
    /\b(to (be )?read|tbr|toread|want|wanted|wish ?list|unread|not (yet )?(read|started)|not yet|planned|up next|a lire|ungelesen|por leer)\b/,
  ],
  [
    'read',
    /^(read|already read|have read|read but unowned|re ?read|finished|done|completed?|listened|gelesen|lu|leido|letto|gelezen|lido)( (in )?\d{4})?$/,
  ],
];

export function isYes(text: string): boolean {
  return text !== '' && (YES.test(text) || YES.test(foldText(text)));
}

/** For a column such as `Read?`. A no says only that the book is not finished. */
export function yesMeansRead(text: string): string {
  if (isYes(text)) return 'read';
  return NO.test(foldText(text)) ? 'unread' : text;
}

/** Null for a name that says nothing, such as a shelf called `fiction`. */
export function readStatus(text: string): ShelfStatus | null {
  const folded = foldText(text.slice(0, 200));
  return MEANINGS.find(([, pattern]) => pattern.test(folded))?.[0] ?? null;
}
