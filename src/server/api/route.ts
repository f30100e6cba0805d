import type { z } from 'zod';
import type { Reader } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { fieldAsSent, fieldInWords } from '@/contracts/faults';
import { hostOnly, requireMembership, requireSeat, type Membership, type Seat } from '@/server/features/dates/seats';
import { identify, type Caller } from '@/server/platform/auth/identify';
import { isDeletedReader } from '@/server/platform/auth/readers';
import { failureResponse } from '@/server/platform/http/failure';
import { MAX_JSON_BYTES, parseInput, parseJson, readBytes, requireStorable } from '@/server/platform/http/input';
import { limitReader } from '@/server/platform/http/rate-limits';
import { requireSameOrigin } from '@/server/platform/http/same-origin';

/**
 * - `anyone`: no sign-in.
 * - `member`, `host`: a reader or a guest with a seat in the book date that the path names; its host.
 * - `clubMember`, `clubHost`: the same, for the club that the path names.
 * - `signedIn`: a reader, or the admin token.
 * - `reader`: a reader, about their own things.
 * - `admin`: an admin, or the admin token.
 */
export type Access = 'anyone' | 'member' | 'host' | 'clubMember' | 'clubHost' | 'signedIn' | 'reader' | 'admin';

/** What a route takes and gives. The same object guards the route and describes it in the OpenAPI document. */
export interface RouteSpec<Level extends Access = Access, Body = unknown, Query = unknown, Reply = unknown> {
  summary: string;
  access: Level;
  body?: z.ZodType<Body>;
  /** The body is a file, which the handler reads with `readBytes`. */
  upload?: boolean;
  query?: z.ZodType<Query>;
  reply?: z.ZodType<Reply>;
}

interface RouteContext<Level extends Access, Body, Query> {
  request: Request;
  reader: Level extends 'reader' ? Reader : Reader | null;
  seat: Level extends 'member' | 'host' ? Seat : undefined;
  membership: Level extends 'clubMember' | 'clubHost' ? Membership : undefined;
  isAdmin: boolean;
  body: Body;
  query: Query;
  /** A segment of the path, by the name of its folder. */
  param(name: string): string;
}

type Params = Record<string, string | string[] | undefined>;

export interface RouteHandler {
  (request: Request, context: { params: Promise<Params> }): Promise<Response>;
  spec: RouteSpec;
}

const MEMBER_GUARDS: Partial<Record<Access, typeof requireMembership>> = {
  member: requireSeat,
  host: requireSeat,
  clubMember: requireMembership,
  clubHost: requireMembership,
};

async function authorise(access: Access, { reader, isAdmin }: Caller, request: Request): Promise<void> {
  if (access === 'anyone' || MEMBER_GUARDS[access]) return;
  // An outbox names its reader, so that it waits for them instead of failing under someone else's session.
  const expected = request.headers.get('x-bookdate-reader');
  const isAway = expected && expected !== reader?.id;
  if (isAway && (await isDeletedReader(expected)))
    throw new Refusal(401, 'reader_deleted', 'This account has been deleted.');
  if (!reader && !isAdmin) throw new Refusal(401, 'signed_out', 'Sign in to continue.');
  if (access === 'admin' && !isAdmin) throw new Refusal(403, 'admin_only', 'Only the admin can do that.');
  if (access === 'reader' && !reader) {
    throw new Refusal(403, 'reader_only', "The admin token is not a reader. Use a reader's token here.");
  }
  if (isAway) throw new Refusal(401, 'other_reader', 'Someone else is signed in here now.');
}

/** A route handler that authorises, parses, calls `handle`, and answers with its JSON or with one error shape. */
export function route<Level extends Access, Body = undefined, Query = undefined, Reply = unknown>(
  spec: RouteSpec<Level, Body, Query, Reply>,
  handle: (context: RouteContext<Level, Body, Query>) => Promise<NoInfer<Reply> | Response>,
): RouteHandler {
  async function respond(...[request, context]: Parameters<RouteHandler>): Promise<Response> {
    const params = (await context.params) ?? {};
    requireSameOrigin(request);
    const caller = await identify(request.headers, { renew: spec.access !== 'anyone' });
    await authorise(spec.access, caller, request);
    if (caller.reader) limitReader(caller.reader.id);

    const query = Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => value !== ''));
    requireStorable([...Object.values(params), ...Object.values(query)].join(' '));
    const param = (name: string): string => String(params[name]);
    const member = await MEMBER_GUARDS[spec.access]?.(param('code'), caller, request.headers);
    if ((spec.access === 'host' || spec.access === 'clubHost') && !member?.isHost) throw hostOnly();

    const nameField = /^bearer /i.test(request.headers.get('authorization') ?? '') ? fieldAsSent : fieldInWords;
    const result = await handle({
      request,
      seat: member as RouteContext<Level, Body, Query>['seat'],
      membership: member as RouteContext<Level, Body, Query>['membership'],
      reader: caller.reader as RouteContext<Level, Body, Query>['reader'],
      isAdmin: caller.isAdmin,
      body: (spec.body &&
        parseInput(spec.body, parseJson(await readBytes(request, MAX_JSON_BYTES)), nameField)) as Body,
      query: (spec.query && parseInput(spec.query, query, nameField)) as Query,
      param,
    });
    const response = result instanceof Response ? result : Response.json(result ?? { success: true });
    if (!response.headers.has('cache-control')) response.headers.set('cache-control', 'no-store');
    if (!response.headers.has('set-cookie'))
      caller.cookies.forEach((cookie) => response.headers.append('set-cookie', cookie));
    return response;
  }
  return Object.assign((...call: Parameters<RouteHandler>) => respond(...call).catch(failureResponse), { spec });
}
