import { expect } from 'vitest';
import { GET as clubRoute } from '@/app/api/clubs/[code]/route';
import { POST as joinRoute } from '@/app/api/dates/[code]/join/route';
import { POST as nextRoute } from '@/app/api/dates/[code]/next/route';
import * as dateRoutes from '@/app/api/dates/[code]/route';
import { POST as swipeRoute } from '@/app/api/dates/[code]/swipe/route';
import { POST as undoRoute } from '@/app/api/dates/[code]/swipe/undo/route';
import { POST as winnerRoute } from '@/app/api/dates/[code]/winner/route';
import { POST as startRoute } from '@/app/api/dates/route';
import type { ClubView } from '@/contracts/clubs';
import type { DateChange, DateState, NewDate } from '@/contracts/dates';
import type { SwipeAction } from '@/contracts/deck';
import type { RouteHandler } from '@/server/api/route';
import { callRoute } from './call-route';
import { addReader } from './database/rows';

/** One member of one book date, who acts through its routes. */
export class Member {
  constructor(
    readonly code: string,
    readonly token: string,
  ) {}

  call(handler: RouteHandler, body?: unknown, id = '') {
    return callRoute(handler, { token: this.token, body, params: { code: this.code, id } });
  }

  async state(): Promise<DateState> {
    const { status, body } = await this.call(dateRoutes.GET);
    expect(status, body.error).toBe(200);
    return body;
  }

  async cardIds(): Promise<string[]> {
    return (await this.state()).cards.map(({ id }) => id);
  }

  async bookIds(): Promise<string[]> {
    return (await this.state()).cards.map(({ bookId }) => bookId);
  }

  vote(cardId: string | undefined, action: SwipeAction, more: object = {}) {
    return this.call(swipeRoute, { cardId, action, ...more });
  }

  undo(swipeId?: string) {
    return this.call(undoRoute, { swipeId });
  }

  change(change: DateChange) {
    return this.call(dateRoutes.PATCH, change);
  }

  pick(cardId: string | undefined) {
    return this.call(winnerRoute, { cardId });
  }

  async startNext(): Promise<Member> {
    const { status, body } = await this.call(nextRoute, {});
    expect(status, body.error).toBe(200);
    return new Member(body.code, this.token);
  }

  /** The same person, at another of the club's dates. */
  at({ code }: Member): Member {
    return new Member(code, this.token);
  }

  async callClub(handler: RouteHandler, body?: unknown, id = '') {
    return callRoute(handler, { token: this.token, body, params: { code: (await this.state()).date.clubCode, id } });
  }

  async club(): Promise<ClubView> {
    const { status, body } = await this.callClub(clubRoute);
    expect(status, body.error).toBe(200);
    return body;
  }
}

export async function hostDate(settings: NewDate = {}, reader?: { token: string }): Promise<Member> {
  const { token } = reader ?? (await addReader());
  const { status, body } = await callRoute(startRoute, { token, body: settings });
  expect(status, body.error).toBe(200);
  return new Member(body.code, token);
}

export function requestToJoin(code: string, name?: string, token?: string) {
  return callRoute(joinRoute, { token, body: { name }, params: { code } });
}

/** Joins as a guest of that name, or as that reader. */
export async function join({ code }: Member, who: string | { token: string }): Promise<Member> {
  const reader = typeof who === 'string' ? undefined : who;
  const { status, body } = await requestToJoin(code, reader ? undefined : String(who), reader?.token);
  expect(status, body.error).toBe(200);
  return new Member(code, reader?.token ?? body.token);
}
