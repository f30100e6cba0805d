import { expect, it } from 'vitest';
import { z } from 'zod';
import { CONNECTORS } from '@/connectors/registry';
import { textUpTo } from '@/contracts/text';
import { pileOfAccents } from '../hostile-inputs';
import { call, createWorld, HANDLERS } from './world';

/** Their patterns are anchored, and take linear time. */
const FIXED_FORMATS = ['date', 'datetime'];

function isBounded({ def }: z.ZodString): boolean {
  if ('format' in def) return FIXED_FORMATS.includes(String(def.format));
  const checks = (def.checks ?? []).map((check) => check._zod.def);
  const limit = checks.findIndex(({ check }) => check === 'max_length');
  const isCheap = ({ check }: (typeof checks)[number], at: number) =>
    check.endsWith('_length') || (check === 'overwrite' && at === 0);
  return checks.slice(0, checks[limit]?.abort ? limit : undefined).every(isCheap) && limit >= 0;
}

/** The paths of the texts that anything but a trim can reach before a limit on their length has stopped it. */
function unboundedIn(schema: unknown, path: string): string[] {
  if (!(schema instanceof z.ZodType)) return [];
  if (schema.def.type === 'string') return isBounded(schema as z.ZodString) ? [] : [path];
  // `stringbool` only looks its text up in a list.
  if (schema instanceof z.ZodPipe) return schema.out instanceof z.ZodBoolean ? [] : unboundedIn(schema.in, path);
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([name, field]) => unboundedIn(field, `${path}.${name}`));
  return Object.values(schema.def)
    .flat()
    .flatMap((inner) => unboundedIn(inner, path));
}

it('tells a bounded text from one that is not', () => {
  const schema = z.object({
    good: textUpTo(5).regex(/a/).optional(),
    none: z.array(z.string()),
    goesOn: z.string().max(5).regex(/a/).nullable(),
    late: z.string().transform(String).pipe(textUpTo(5)),
    key: z.record(z.url().max(5), z.number()),
  });
  expect(unboundedIn(schema, '')).toEqual(['.none', '.goesOn', '.late', '.key']);
});

it('checks the length of every text in a body, a query or a connection’s settings first', () => {
  const routes = [...HANDLERS].flatMap(([route, { spec }]) =>
    [spec.body, spec.query].flatMap((schema) => unboundedIn(schema, route)),
  );
  const settings = Object.values(CONNECTORS)
    .flat()
    .flatMap(({ kind, settings }) => unboundedIn(settings, kind));
  // The names of settings are only looked up among those of their connector.
  expect([...routes, ...settings].filter((path) => !/connections.*\.settings$/.test(path))).toEqual([]);
});

it.each(['POST /api/auth/sign-in', 'POST /api/auth/sign-up', 'POST /api/dates/[code]/join'])(
  '%s refuses a name of 125,000 accents',
  async (route) => {
    const { code } = await createWorld();
    const { status, body } = await call(route, {
      params: { code },
      body: { name: pileOfAccents(), password: 'long enough' },
    });
    expect([status, body.error]).toEqual([400, 'Check name: use at most 60 characters.']);
  },
);

it('refuses a body of very many values before it describes each', async () => {
  const [, , token] = (await createWorld()).tokens;
  const { body } = await call('PUT /api/bookdate/preferences', {
    token,
    body: { rules: { only_tags: Array(120_000).fill(0) } },
  });
  expect(body).toEqual({ code: 'invalid_input', error: 'The body holds more than 5,000 values.' });
});
