import { cardsToSwipe, handOf, MEMBER_HEADER } from '@/contracts/date-terms';
import type { Changed, DateChange, LiveDate } from '@/contracts/dates';
import type { Card, SwipedCard } from '@/contracts/deck';
import { api, type ApiOptions } from '../api';
import { CardStore, type StackState } from '../moves/card-store';
import type { Move } from '../moves/move';
import { MoveQueue } from '../moves/move-queue';
import { Outbox, REPLY_TIMEOUT_MS, type MoveReply, type OutboxEvent } from '../moves/outbox';
import type { Follower, Link } from './follow-date';

type Reply = Changed & MoveReply;
type Vote = LiveDate['me']['votes'][number];

interface OwnState {
  live: LiveDate;
  /** This member's cards, which may be ahead of the server. */
  swiped: SwipedCard[];
  upcoming: Card[];
  link: Link;
}

export type DateScreenState = OwnState & StackState;

/** A move that the votes already hold changes nothing. */
function applyMove(votes: Vote[], move: Move): Vote[] {
  if (move.kind !== 'swipe') return votes.filter(({ swipeId }) => swipeId !== move.swipeId);
  const { swipeId, cardId, choice } = move;
  return votes.some((vote) => vote.cardId === cardId) ? votes : [...votes, { swipeId, cardId, ...choice }];
}

/** A card stays on screen whatever the other members do, but not once a vote on it is void by the host's choice. */
function isVoid({ dropped }: LiveDate, { id }: Card): boolean {
  return dropped.some(({ cardId, why }) => cardId === id && why !== 'read' && why !== 'unsuited');
}

/** One member's side of a date. All but their own moves arrives as events. */
export class DateStore extends CardStore<OwnState, Reply> implements Follower {
  readonly path: string;
  readonly memberId: string;
  readonly outbox: Outbox<Reply>;
  /** Every card ever received: one on screen may since have left the deck. */
  private readonly known = new Map<string, Card>();
  /** Moves that the server has saved, until an event shows them. */
  private confirmed: { move: Move; revision: number }[] = [];
  /** The cards on screen, or null while the deck is not shown. */
  private held: Card[] | null = null;
  /** The revision at which this member's change of taste, or the host's of theme or rules, replaces the cards on screen. */
  private replaceAt = Infinity;

  constructor(
    live: LiveDate,
    queue = new MoveQueue(`date-${live.me.id}`),
    private readonly send: typeof api = api,
  ) {
    super({ live, swiped: [], upcoming: [], link: 'live' });
    this.path = `/api/dates/${live.date.code}`;
    this.memberId = live.me.id;
    this.outbox = new Outbox(queue, (move) => this.request(move));
    this.remember(live.deck);
    // The server's page must not depend on what the device holds, which `open` adds.
    this.layOut([], []);
  }

  /** Holds the top cards in place until the returned function is called. */
  showDeck(): () => void {
    this.held = handOf(this.state.upcoming);
    return () => {
      this.held = null;
      this.settle();
    };
  }

  receive(change: Partial<LiveDate>): void {
    const live = { ...this.state.live, ...change };
    if (live.dealtUnder !== this.state.live.dealtUnder) this.replaceAt = Math.min(this.replaceAt, live.revision);
    this.remember(change.deck ?? []);
    this.set({ live });
    this.arrange();
  }

  setLink(link: Link): void {
    if (link === this.state.link) return;
    this.set({ link });
    if (link === 'live') void this.outbox.deliver();
    if (link === 'gone') this.outbox.pause();
  }

  /** Calls one of the date's routes, after any votes that are waiting. Rejects with a sentence to show. */
  async call<Answer = Changed>(route: string, options: ApiOptions): Promise<Answer> {
    await this.outbox.deliver();
    return this.sendAsMember<Answer>(route, options);
  }

  /** Resolves once the state holds the change, even if events are late. */
  async saveSettings(change: DateChange): Promise<void> {
    const signal = AbortSignal.timeout(REPLY_TIMEOUT_MS);
    const { revision } = await this.call('', { method: 'PATCH', body: change, signal });
    if (this.state.live.revision >= revision) return;
    // The change is saved either way, and if this fails the link will catch up.
    const live = await this.sendAsMember<LiveDate>('', { signal }).catch(() => null);
    if (live && live.revision > this.state.live.revision) this.receive(live);
  }

  async saveFavourites(favoriteBookIds: string[]): Promise<void> {
    this.replaceAt = (await this.call('/favourites', { method: 'PUT', body: { favoriteBookIds } })).revision;
    this.arrange();
  }

  protected cards(): OwnState {
    return this.state;
  }

  protected resume(): void {
    this.arrange();
    void this.outbox.deliver();
  }

  protected show(move: Move): void {
    const last = this.state.swiped.at(-1);
    if (move.kind === 'undo' && last) this.held &&= [last.card, ...this.held];
    this.arrange();
  }

  protected arrange(): void {
    if (this.state.inFlight) return;
    this.layOut(
      this.outbox.waiting(),
      this.outbox.swipesAside().map(({ cardId }) => cardId),
    );
  }

  protected hear(event: OutboxEvent<Reply>): void {
    if (event.type === 'delivered') this.confirmed.push({ move: event.move, revision: event.reply.revision });
    if (event.type === 'delivered' || event.type === 'withdrawn') this.arrange();
  }

  private sendAsMember<Answer>(route: string, options: ApiOptions): Promise<Answer> {
    const headers = { ...options.headers, [MEMBER_HEADER]: this.memberId };
    return this.send<Answer>(this.path + route, { ...options, headers });
  }

  private request(move: Move): Promise<Reply> {
    const { swipeId } = move;
    const signal = AbortSignal.timeout(REPLY_TIMEOUT_MS);
    return move.kind === 'swipe'
      ? this.sendAsMember('/swipe', { signal, body: { swipeId, cardId: move.cardId, ...move.choice } })
      : this.sendAsMember('/swipe/undo', { signal, body: { swipeId } });
  }

  private remember(deck: Card[]): void {
    for (const card of deck) this.known.set(card.id, card);
  }

  /** Works out the pile and the stack from the server's state and the moves it has yet to show. */
  private layOut(waiting: Move[], cardsAside: string[]): void {
    const { live } = this.state;
    this.confirmed = this.confirmed.filter(({ revision }) => revision > live.revision);
    const votes = [...this.confirmed.map(({ move }) => move), ...waiting].reduce(applyMove, live.me.votes);
    const swiped = votes.flatMap(({ cardId, ...vote }) => {
      const card = this.known.get(cardId);
      return card ? { ...vote, card } : [];
    });

    const isReplacing = live.revision >= this.replaceAt;
    if (isReplacing) this.replaceAt = Infinity;
    const held = isReplacing ? null : this.held?.filter((card) => !isVoid(live, card));
    const hand = held?.map(({ id }) => id) ?? live.me.hand.filter((id) => live.order.includes(id));
    const done = new Set([...votes.map(({ cardId }) => cardId), ...cardsAside]);
    const upcoming = cardsToSwipe(hand, live.order, done).flatMap(
      (id) => held?.find((card) => card.id === id) ?? this.known.get(id) ?? [],
    );
    this.held &&= handOf(upcoming);
    this.set({ swiped, upcoming });
  }
}
