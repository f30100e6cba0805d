import { z } from 'zod';
import { idSchema } from './deck';
import { rulesSchema, type RuleKey } from './rules';
import { textUpTo } from './text';
import { wishUnderstoodSchema } from './wish';
import { MAX_WISH_LENGTH } from './wish-wording';

export const MAX_FAVOURITES = 25;

export const storedPreferencesSchema = z.object({
  rules: rulesSchema,
  libraryScope: z.enum(['full', 'rated', 'favorites']),
  favoriteBookIds: z.array(idSchema).max(MAX_FAVOURITES),
  customPrompt: z.string().max(MAX_WISH_LENGTH),
  onboardingComplete: z.boolean(),
  dealFrom: z.enum(['catalogue', 'want']).describe('`want` deals from the want-to-read shelf alone.'),
  leanings: z
    .record(textUpTo(300).regex(/^(tag|author|length|decade):.{1,200}$/), z.enum(['more', 'less']))
    .refine((leanings) => Object.keys(leanings).length <= 200, 'at most 200 leanings')
    .describe('Corrections to the learned taste, such as `{"tag:horror": "less"}`.'),
});

export const preferencesUpdateSchema = storedPreferencesSchema.partial();
export type PreferencesUpdate = z.infer<typeof preferencesUpdateSchema>;

const ruleChanges = Object.entries(rulesSchema.shape).map(([key, rule]) => [key, rule.nullable()]);

export const preferencesPatchSchema = preferencesUpdateSchema.extend({
  rules: z
    .strictObject(
      Object.fromEntries(ruleChanges) as { [Key in RuleKey]: z.ZodNullable<(typeof rulesSchema.shape)[Key]> },
    )
    .optional()
    .describe('Only the rules to change. Null removes one.'),
});
export type PreferencesPatch = z.infer<typeof preferencesPatchSchema>;

export type StoredPreferences = z.infer<typeof storedPreferencesSchema>;

export const DEFAULT_PREFERENCES: StoredPreferences = {
  rules: {},
  libraryScope: 'full',
  favoriteBookIds: [],
  customPrompt: '',
  onboardingComplete: false,
  dealFrom: 'catalogue',
  leanings: {},
};

export const preferencesSchema = storedPreferencesSchema
  .extend({
    fixedAge: z.number().nullable().describe('Set by the admin. `rules.max_age` is then never above it.'),
    wishUnderstood: wishUnderstoodSchema,
  })
  .meta({ id: 'Preferences' });
export type Preferences = z.infer<typeof preferencesSchema>;
