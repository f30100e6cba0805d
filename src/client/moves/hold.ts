import type { ErrorCode } from '@/contracts/error-codes';
import type { Refusal } from '@/contracts/errors';

/** The only answers on which a move is dropped: each is about that very move, and sending it again cannot help. */
const REFUSALS_OF_THE_MOVE: ErrorCode[] = [
  'unknown_card',
  'unknown_swipe',
  'nothing_to_undo',
  'already_swiped',
  'swipe_id_reused',
  'quota_reached',
  'shelves_full',
  'unknown_book',
  'no_such_book',
  'book_hidden',
  'date_closed',
  'date_decided',
  'unknown_date',
  'unknown_member',
];

const SIGNED_OUT: ErrorCode[] = ['signed_out', 'other_reader', 'other_member', 'reader_deleted'];

/** The next move would fail in the same way, so setting one aside gains nothing. */
const STOP_EVERY_MOVE: ErrorCode[] = [
  ...SIGNED_OUT,
  'unknown_host',
  'cross_site',
  'rate_limited',
  'database_unavailable',
  'disk_full',
];

/** What a proxy says when nothing answers behind it. */
const GATEWAY_FAILURES = [502, 503, 504];

/** Fewer failures in a row than this are a hiccup, which the reader need not hear about. */
const LASTING_FAILURES = 3;

/** Why moves are waiting. */
export interface Hold {
  kind: 'unreachable' | 'signed-out' | 'failing';
  /** The server's own sentence, if it gave one. */
  message: string;
  isLasting: boolean;
  /** The oldest move keeps failing, and the rest might not. */
  canSetAside: boolean;
}

/** Null for a refusal of the move itself. `failures` counts this one. */
export function holdFor({ status, code, message }: Refusal, failures: number): Hold | null {
  if (REFUSALS_OF_THE_MOVE.includes(code)) return null;
  const isUnreachable = status === 0 || (code === 'bad_reply' && GATEWAY_FAILURES.includes(status));
  const kind = isUnreachable ? 'unreachable' : SIGNED_OUT.includes(code) ? 'signed-out' : 'failing';
  const isLasting = failures >= LASTING_FAILURES;
  return { kind, message, isLasting, canSetAside: isLasting && !STOP_EVERY_MOVE.includes(code) };
}
