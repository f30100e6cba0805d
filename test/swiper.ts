import { randomUUID } from 'node:crypto';
import type { Card } from '@/contracts/deck';
import type { TestServer } from './server';

type Api = Pick<TestServer, 'api'>;

const DECISIONS = [
  { action: 'left' },
  { action: 'up' },
  { action: 'right', markedAsKnown: true },
  { action: 'left' },
  { action: 'right' },
] as const;

/** Swipes through the API as an outbox does: a swipe that was not confirmed is sent again, under the same id. */
export class Swiper {
  readonly confirmed: string[] = [];
  private cards: Card[] = [];
  private unconfirmed: { recommendationId: string; swipeId: string } | undefined;

  constructor(readonly reader: { id: string; token: string }) {}

  async dealIfNeeded(server: Api): Promise<void> {
    if (this.cards.length === 0) this.cards = (await this.call(server, 'recommendations')).recommendations;
  }

  /** Rejects, with the status as `cause` if there was an answer, unless the server confirmed the swipe. */
  async swipe(server: Api): Promise<void> {
    await this.dealIfNeeded(server);
    const decision = DECISIONS[this.confirmed.length % DECISIONS.length];
    this.unconfirmed ??= { recommendationId: this.cards[0]!.id, swipeId: randomUUID(), ...decision };
    this.cards = (await this.call(server, 'swipe', this.unconfirmed)).recommendations;
    this.confirmed.push(this.unconfirmed.swipeId);
    this.unconfirmed = undefined;
  }

  /** The ids that the database holds for this reader, oldest first. */
  async stored(server: TestServer): Promise<string[]> {
    const rows = await server.sql<{ id: string }>('SELECT id FROM swipes WHERE reader_id = $1 ORDER BY sequence', [
      this.reader.id,
    ]);
    return rows.map(({ id }) => id);
  }

  private async call(server: Api, route: string, body?: object) {
    const reply = await server.api(`/api/bookdate/${route}`, { token: this.reader.token, body });
    if (reply.status !== 200) throw new Error(`${reply.status} ${reply.body.error}`, { cause: reply.status });
    return reply.body;
  }
}
