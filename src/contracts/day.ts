import { z } from 'zod';

export const daySchema = z.iso.date().refine((date) => date >= '1000', 'must be a real date');
