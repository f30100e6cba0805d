import { expect, it } from 'vitest';
import type { z } from 'zod';
import { bookEditSchema } from './catalogue';
import { fieldAsSent, fieldInWords, plainFault } from './faults';
import { preferencesUpdateSchema } from './preferences';
import { requestSettingsSchema } from './requests';

const SETTINGS = requestSettingsSchema.partial();
const LINK = { label: 'Shop', url: 'https://shop.example' };

it.each<[z.ZodType, object, string]>([
  [SETTINGS, { links: [LINK, { ...LINK, label: 'x'.repeat(41) }] }, 'the name of link 2: use at most 40 characters'],
  [SETTINGS, { links: [{ label: 'Shop' }] }, 'the address of link 1: it is missing'],
  [SETTINGS, { links: Array(9).fill(LINK) }, 'links: use at most 8 items'],
  [SETTINGS, { weeklyQuota: 1.5 }, 'weekly quota: give a whole number'],
  [bookEditSchema, { coAuthors: ['Ida', 'x'.repeat(301)] }, 'co-author 2: use at most 300 characters'],
  [bookEditSchema, { seriesPosition: -1 }, 'number in the series: use at least 0'],
  [preferencesUpdateSchema, { rules: { max_pages: 0 } }, '“Page limit”: use at least 1'],
  [preferencesUpdateSchema, { rules: { years: { to: 4000 } } }, 'the end of “Published between”: use at most 3000'],
  [preferencesUpdateSchema, { rules: { exclude_tags: ['salt'] } }, '“Never these”: "salt" is not a known tag'],
  [preferencesUpdateSchema, { rules: { colour: true } }, 'rules: BookDate knows no “colour”'],
])('puts fault %# in words', (schema, input, words) => {
  const { path, message } = schema.safeParse(input, { error: plainFault }).error!.issues[0]!;
  expect(`${fieldInWords(path)}: ${message}`).toBe(words);
});

it('keeps the names that a program sent', () => {
  expect(fieldAsSent(['rules', 'exclude_tags', 0])).toBe('item 1 of exclude_tags in rules');
});
