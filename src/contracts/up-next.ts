import { z } from 'zod';
import { idSchema } from './deck';
import { entrySchema } from './shelves';
import { UP_NEXT_SIZE } from './up-next-limits';

export const upNextSchema = z.object({ entries: z.array(entrySchema).describe('In the order of reading.') });
export type UpNext = z.infer<typeof upNextSchema>;

export const upNextOrderSchema = z.object({
  entryIds: z
    .array(idSchema)
    .max(UP_NEXT_SIZE, `Up next holds at most ${UP_NEXT_SIZE} books`)
    .refine((ids) => new Set(ids).size === ids.length, 'name each book only once'),
});

export const upNextAdditionSchema = z.object({ entryId: idSchema });

export const upNextAddedSchema = upNextSchema.extend({
  notice: z.string().nullable().describe('Names the book that made room, if Up next was full.'),
});
export type UpNextAdded = z.infer<typeof upNextAddedSchema>;

export const contendersSchema = z.object({
  contenders: z
    .array(z.object({ entry: entrySchema, reason: z.string().nullable() }))
    .describe('This round’s finds, then Up next, then the best of the shelf.'),
});
export type Contenders = z.infer<typeof contendersSchema>;
export type Contender = Contenders['contenders'][number];
