/** Apart from the schemas that enforce them, so that forms can use them without loading zod. */
export const MAX_LINKS = 8;
export const MAX_NOTE_LENGTH = 500;

/** A quota of 0 pauses requests. */
export function requestsLeftLine(left: number, isPaused: boolean): string {
  return isPaused ? 'Requests are paused' : `${left || 'No'} ${left === 1 ? 'request' : 'requests'} left this week`;
}
