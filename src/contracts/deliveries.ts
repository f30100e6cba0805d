import { z } from 'zod';
import { eventTypeSchema } from './request-events';
import { deliveryStateSchema, pageNumberSchema } from './requests';

export const deliveryQuerySchema = z.object({ only: z.literal('failed').optional(), page: pageNumberSchema });
export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;

const deliverySchema = z.object({
  id: z.string(),
  connection: z.string(),
  type: z.enum([...eventTypeSchema.options, 'forward']),
  title: z.string(),
  state: deliveryStateSchema,
  attempts: z.number(),
  detail: z.string().nullable(),
  dueAt: z.string().describe('When the next attempt is due, or the last one began.'),
  canRetry: z.boolean(),
});
export type Delivery = z.infer<typeof deliverySchema>;

export const deliveryLogSchema = z.object({
  deliveries: z.array(deliverySchema),
  failed: z.number(),
  page: z.number(),
  pages: z.number(),
});
export type DeliveryLog = z.infer<typeof deliveryLogSchema>;
