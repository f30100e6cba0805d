import { describe, expect, it } from 'vitest';
import { entryIdIn } from '@/contracts/own-books';
import { fillOwnBooks } from '@/server/core/shelves/write';
import { db } from '@/server/platform/db/client';
import { addBook, addBooks } from '../database/rows';
import { newReader, titlesIn } from './reader';

describe('adding a book', () => {
  it('shelves the catalogue’s book if there is one, and else one of the reader’s own, once', async () => {
    const known = await addBook({ title: 'Low Tide', author: 'Ida Venn' });
    const ana = await newReader();
    expect(await ana.add('low tide', 'Ida Venn')).toBe(known.id);
    const id = await ana.add(' Salt  Road (Tides, #2)', 'Ida Venn');
    expect(await ana.add('The Salt Road', 'ida venn', 'read')).toBe(id);

    expect(await ana.shelves({ only: 'unmatched' })).toMatchObject([
      { title: 'Salt Road', series: { name: 'Tides', position: 2 }, status: 'read', bookId: null, book: null },
    ]);
    expect(await ana.search('salt rod')).toEqual(['Salt Road']);
    expect(await ana.search('ida venn')).toEqual(expect.arrayContaining(['Salt Road', 'Low Tide']));
    expect(await ana.get('GET /api/books/[id]', { params: { id } })).toMatchObject({ entry: { status: 'read' } });
  });

  it.each([
    [{}, 'title'],
    [{ title: 'Salt Road' }, 'author'],
    [{ title: ' \u200b', author: 'Ida Venn' }, 'title'],
    [{ title: 'Salt Road', author: 'v'.repeat(301) }, 'author'],
  ])('refuses %j, naming the field', async (name, field) => {
    const { status, body } = await (await newReader()).ask('POST /api/shelves', { body: { ...name, status: 'want' } });
    expect([status, body.error]).toEqual([400, expect.stringContaining(`Check ${field}`)]);
  });

  it('never unreads a book whose title is typed in again, and says where it is', async () => {
    const ana = await newReader();
    await ana.add('Salt Road', 'Ida Venn', 'reading');
    await expect(ana.add('salt road', 'ida venn', 'want')).rejects.toThrow('already on your “Reading” shelf');
    await ana.add('Salt Road', 'Ida Venn', 'read');
    expect(await ana.shelves()).toMatchObject([{ status: 'read' }]);
  });

  it('renames it everywhere, and forgets what was looked up under the old name', async () => {
    const ana = await newReader();
    const id = await ana.add('Slat Road', 'Ida Ven', 'want', { pages: 200 });
    await ana.add('Neap', 'Ida Venn', 'read');
    await ana.get('POST /api/requests', { body: { bookId: id } });
    const rename = (body: object) => ana.ask('PATCH /api/shelves/[id]', { params: { id: entryIdIn(id) }, body });

    expect((await rename({ title: 'Neap', author: 'Ida Venn' })).status).toBe(409);
    expect((await rename({ title: 'Salt Road', author: 'Ida Venn' })).body.ownBook).toMatchObject({ id, pages: null });
    await fillOwnBooks(ana.id, [{ entryId: entryIdIn(id), title: 'Slat Road', facts: { pages: 200 } }]);
    expect((await ana.wantDeck()).recommendations).toMatchObject([{ title: 'Salt Road', pages: null }]);
    expect((await ana.get('GET /api/requests')).requests).toMatchObject([{ title: 'Salt Road', author: 'Ida Venn' }]);
  });
});

describe('the want-to-read deck', () => {
  it('deals every wanted book but a sequel that must wait, and says so', async () => {
    await addBooks(3);
    const ana = await newReader();
    await ana.add('Neap (Tides, #3)', 'Ida Venn', 'read');
    const dealable = ['Ebb (Tides, #1)', 'Flood (Tides, #4)', 'Spark (Embers, #0.5)', 'Alone', 'Flint (Embers, #1)'];
    for (const title of [...dealable, 'Ash (Embers, #2)', 'Slack (Tides, #5)']) await ana.add(title, 'Ida Venn');
    expect(titlesIn(await ana.deck())).not.toContain('Alone');

    const deck = await ana.wantDeck();
    expect(titlesIn(deck).sort()).toEqual(['Alone', 'Ebb', 'Flint', 'Flood', 'Spark']);
    expect(deck.recommendations.map(({ reason }) => reason)).toContain('Next in the series: you read Neap');
    expect(deck.wanted).toMatchObject({ total: 7, dealable: 5, sequels: 2 });

    const flint = deck.recommendations.find(({ title }) => title === 'Flint')!;
    const after = await ana.swipe(flint, 'right', { markedAsKnown: true });
    expect(titlesIn(after)).toContain('Ash');
    expect(after.wanted).toMatchObject({ total: 6, dealable: 5, sequels: 1 });
    expect((await ana.get('POST /api/bookdate/swipe/undo', { body: {} })).wanted).toEqual(deck.wanted);
  });

  it('ranks by the author, with a reason that never names the book itself', async () => {
    await addBook({ title: 'Low Tide', author: 'Ida Venn' });
    const ana = await newReader();
    await ana.get('POST /api/shelves', { body: { title: 'Low Tide', author: 'Ida Venn', status: 'read', rating: 5 } });
    await ana.get('POST /api/shelves', { body: { title: 'Dross', author: 'Tom Ash', status: 'read', rating: 1 } });
    for (const [title, author] of [
      ['More Dross', 'Tom Ash'],
      ['Stranger', 'Una Bell'],
      ['Salt Road', 'Ida Venn'],
    ])
      await ana.add(title!, author!);

    expect((await ana.wantDeck()).recommendations).toMatchObject([
      { title: 'Salt Road', reason: 'More from Ida Venn: you loved Low Tide' },
      { title: 'Stranger', reason: 'On your want-to-read shelf' },
      { title: 'More Dross', reason: 'On your want-to-read shelf' },
    ]);
  });

  it('applies rules and wishes to what is known, and treats the unknown as in the catalogue', async () => {
    const ana = await newReader();
    await ana.add('Brief', 'Ida Venn', 'want', { pages: 120, tags: ['funny'] });
    await ana.add('Vast', 'Tom Ash', 'want', { pages: 900, description: 'A lighthouse. Only ever the lighthouse.' });
    await ana.add('Unmeasured', 'Una Bell');

    const short = await ana.wantDeck({ rules: { max_pages: 300 } });
    expect([titlesIn(short), short.wanted?.ruledOut]).toEqual([['Brief'], 2]);
    const first = async (customPrompt: string) =>
      (await ana.wantDeck({ rules: { max_pages: null }, customPrompt })).recommendations[0];
    expect(await first('something funny')).toMatchObject({ title: 'Brief', fitsWish: true });
    expect(await first('about a lighthouse')).toMatchObject({ title: 'Vast', fitsWish: true });
    expect(await first('by Una Bell')).toMatchObject({ title: 'Unmeasured', fitsWish: true });
  });

  it('requests, rejects, dismisses and undoes an own book as any other, leaving the catalogue alone', async () => {
    const ana = await newReader();
    const id = await ana.add('Salt Road', 'Ida Venn');
    const catalogueBefore = await db().catalogueState.findFirst();
    const [card] = (await ana.wantDeck()).recommendations;
    const undo = () => ana.get('POST /api/bookdate/swipe/undo', { body: {} });

    await ana.swipe(card!, 'right');
    expect(await ana.shelves({ shelf: 'requested' })).toMatchObject([{ bookId: null, request: { bookId: id } }]);
    expect((await ana.ask('DELETE /api/shelves/[id]', { params: { id: entryIdIn(id) } })).status).toBe(409);
    await undo();
    expect(await db().request.count()).toBe(0);
    expect((await ana.swipe(card!, 'up')).wanted).toMatchObject({ dealable: 0, dismissed: 1 });
    await undo();
    await ana.swipe(card!, 'left');
    expect(await ana.shelves()).toMatchObject([{ status: 'passed', bookId: null }]);
    await ana.get('PATCH /api/bookdate/preferences', { body: { dealFrom: 'catalogue' } });
    await ana.get('POST /api/bookdate/generate');
    expect((await undo()).recommendation).toMatchObject({ bookId: id, title: 'Salt Road' });
    expect(await ana.shelves()).toMatchObject([{ status: 'want' }]);
    expect(await db().catalogueState.findFirst()).toEqual(catalogueBefore);
  });

  it('takes a swipe on a card whose book was removed on another device', async () => {
    const ana = await newReader();
    const id = await ana.add('Salt Road', 'Ida Venn');
    const [card] = (await ana.wantDeck()).recommendations;
    await ana.ask('DELETE /api/shelves/[id]', { params: { id: entryIdIn(id) } });
    expect(titlesIn(await ana.deck())).toEqual([]);

    await ana.swipe(card!, 'right', { markedAsKnown: true, rating: 4 });
    expect(await ana.shelves()).toMatchObject([{ title: 'Salt Road', status: 'read', rating: 4, ownBook: { id } }]);
    await ana.get('POST /api/bookdate/swipe/undo', { body: {} });
    expect(await ana.shelves()).toEqual([]);
  });
});
