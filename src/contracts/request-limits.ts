/** Apart from the schemas that enforce them, so that forms can use them without loading zod. */
export const MAX_LINKS = 8;
export const MAX_NOTE_LENGTH = 500;
