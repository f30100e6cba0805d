import { SHELF_STATUSES, type ShelfStatus } from '@/contracts/history';
import { foldText } from '@/contracts/identity';

const YES = /^(y|yes|true|1|x|ja|oui|si|sim|tak|ano|kylla|da|да|是|wahr|vrai|verdadero|vero|waar|checked)$|^[✓✔✅☑☒]/u;
const NO = /^(n|no|false|0|nein|non|nee|nao|nej|nei|nie|ne|ei|нет|否|falsch|faux|falso|onwaar|unchecked)$|^[☐✗✘❌]/u;

/** Whole names, in the languages whose headers we know. */
const NAMES: Record<ShelfStatus, string> = {
  read: `beendet|fertig|ausgelesen|lus|lue|terminé|fini|leída|leídos|terminado|acabado|finalizado|letta|letti|finito|completato|uitgelezen|uit|lidos|concluído|läst|utläst|læst|lest|luettu|przeczytane|przeczytana|přečteno|прочитано|прочитана|прочитал|прочитала|读过|已读|读完|讀過|已讀|読了|読んだ`,
  reading: `lese ich|lese ich gerade|am lesen|angefangen|begonnen|aktuell|pausiert|en cours de lecture|commencé|en pause|en curso|en progreso|empezado|in lettura|in corso|sto leggendo|bezig|aan het lezen|lendo|a ler|läser|læser|leser|kesken|czytam|teraz czytam|w trakcie|čtu|читаю|在读|在讀|読書中`,
  want: `ready to start|to start|to do|for later|later|backlog|queue|queued|next|to buy|plan to read|planning|will ich lesen|möchte ich lesen|zu lesen|noch lesen|nicht gelesen|geplant|wunschliste|sub|pal|non lu|pas lu|pile à lire|envie|pendiente|pendientes|quiero leer|no leído|sin leer|da leggere|non letto|te lezen|nog lezen|wil ik lezen|ongelezen|quero ler|para ler|por ler|não lido|vill läsa|att läsa|oläst|vil læse|vil lese|lukematta|chcę przeczytać|do przeczytania|nieprzeczytane|chci přečíst|хочу прочитать|в планах|не прочитано|想读|未读|想讀|未讀|読みたい|積読`,
  dnf: `quit|not finishing|nicht beendet|abandonnée|abandonado|abandonada|abandonei|abbandonato|interrotto|gestopt|niet uitgelezen|avbruten|porzucone|брошено|弃读`,
  passed: `no thanks|no thank you|nope|never|skip|skipped|pass|avoid|not my thing|not reading|never reading|never ever|no interest|uninterested|blacklist|kein interesse|nichts für mich|pas pour moi|pas intéressé|no me interesa|non mi interessa|niet voor mij|不想读`,
};
const BY_NAME = new Map(
  SHELF_STATUSES.flatMap((status) => NAMES[status].split('|').map((name) => [foldText(name), status] as const)),
);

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
  [
    'passed',
    /^(ignored|passed|rejected)$|\b(not (interested|for me)|(never|not|not going) to read|(do not|dont|wont|will not|will never) (want to )?read)\b/,
  ],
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
  return NO.test(text) || NO.test(foldText(text)) ? 'unread' : text;
}

/** Null for a name that says nothing, such as a shelf called `fiction`. */
export function readStatus(text: string): ShelfStatus | null {
  const folded = foldText(text.slice(0, 200));
  return BY_NAME.get(folded) ?? MEANINGS.find(([, pattern]) => pattern.test(folded))?.[0] ?? null;
}
