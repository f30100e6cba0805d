import { expect, it } from 'vitest';
import { ACCESS, CALLERS, type Answer } from './table';
import { call, createWorld, HANDLERS, type World } from './world';

const isAdmitted = (verdict: Answer) => typeof verdict === 'string';

async function tryAsEveryone(route: string, world: World) {
  const [verdicts, prepare] = ACCESS[route];
  const { id, body = {}, query } = (await prepare?.(world)) ?? {};
  const code = route.includes('/clubs/') ? world.clubCode : world.code;
  const params = { code, id: (await id) ?? 'unknown', bookId: 'unknown', name: 'unknown' };
  const answers: Record<string, unknown> = {};

  // Those who must be refused go first, while there is still something to protect.
  const turns = CALLERS.map((_, index) => index).sort((a, b) => +isAdmitted(verdicts[a]) - +isAdmitted(verdicts[b]));
  for (const index of turns) {
    const { status, response } = await call(route, {
      token: world.tokens[index],
      params,
      query,
      body: route.startsWith('GET') ? undefined : body,
    });
    await response.body?.cancel();
    const got = { in: ![401, 403].includes(status) && status < 500, yes: status === 200 }[String(verdicts[index])];
    answers[CALLERS[index]] = got ? verdicts[index] : status;
  }
  expect.soft(answers, route).toEqual(Object.fromEntries(CALLERS.map((caller, index) => [caller, verdicts[index]])));
}

const routes = Object.keys(ACCESS);
const needsOwnWorld = (route: string) => ACCESS[route].length > 1 || /\[code\]|^DELETE \/api\/account$/.test(route);

it('has a row for every route, and a route for every row', () => {
  expect(routes.toSorted()).toEqual([...HANDLERS.keys()].sort());
});

it.each(routes.filter(needsOwnWorld))('%s', async (route) => tryAsEveryone(route, await createWorld()));

it('guards every other route', async () => {
  const world = await createWorld();
  for (const route of routes.filter((each) => !needsOwnWorld(each))) await tryAsEveryone(route, world);
});

it('says who may call before it says what is wrong with the input', async () => {
  const { code } = await createWorld();
  for (const route of routes.filter((each) => ACCESS[each][0][0] === 401)) {
    const bad = { params: { code }, query: { limit: 'many' }, body: route.startsWith('GET') ? undefined : '{' };
    for (const token of [undefined, 'made up'])
      expect.soft((await call(route, { ...bad, token })).status, route).toBe(401);
  }
});
