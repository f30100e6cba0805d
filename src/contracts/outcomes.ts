/** What a reader can decide about a card. Apart from its schema, so that the deck's script need not load zod. */
export const OUTCOME_KEYS = [
  'requested',
  'saved',
  'next',
  'started',
  'read',
  'later',
  'dismissed',
  'rejected',
] as const;
