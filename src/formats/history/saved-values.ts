/** The values that recur in BookDate's own export. */
import { z } from 'zod';
import { textUpTo } from '@/contracts/text';
import { cleanText } from '../table/table';
import { MAX_TITLE_LENGTH } from './fields';

export const text = (length: number): z.ZodType<string> => textUpTo(length).transform(cleanText);
export const name = text(MAX_TITLE_LENGTH);

const isRealYear = (date: string) => date >= '1000';
export const day = z.iso.date().refine(isRealYear);
export const moment = z.iso
  .datetime()
  .refine(isRealYear)
  .transform((at) => new Date(at).toISOString());

/** A catalogue book by more than its id, which another install would not know. */
export const savedBookSchema = z.object({ id: name, title: name, author: name });
export type SavedBook = z.infer<typeof savedBookSchema>;
