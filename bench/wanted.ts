// How much of each real want-to-read shelf can be dealt: it rejects every card until the deck runs out.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Deck } from '@/contracts/deck';
import { isOwnBookId } from '@/contracts/own-books';
import { startFullInstall } from './support/full-install';
import { verdict } from './support/timing';

const data = process.env.BOOKDATE_TEST_DATA;
if (!data) {
  console.log('BOOKDATE_TEST_DATA is not set, so there are no real exports to measure.');
  process.exit(0);
}

const server = await startFullInstall();

async function measure(file: string) {
  const { id, token } = await server.addReader();
  await server.api('/api/imports', { token, body: readFileSync(file) });
  await server.api('/api/bookdate/preferences', { token, method: 'PATCH', body: { dealFrom: 'want' } });
  const { dealableWanted } = (await server.api('/api/shelves/counts', { token })).body;
  const deal = async (): Promise<Deck> => (await server.api('/api/bookdate/generate', { token, body: {} })).body;

  const first = await deal();
  const dealt = new Set<string>();
  for (let deck = first; deck.remaining > 0; deck = await deal()) {
    const ids = deck.recommendations.map(({ bookId }) => bookId);
    for (const bookId of ids) dealt.add(bookId);
    await server.sql(
      `UPDATE shelf_entries SET status = 'passed' WHERE reader_id = $1 AND coalesce(book_id, 'own~' || id) = ANY($2)`,
      [id, ids],
    );
  }
  return {
    wanted: first.wanted!.total,
    'in the catalogue': dealableWanted as number,
    'said to wait': first.wanted!.sequels,
    dealt: dealt.size,
    'own in the first round': first.recommendations.filter(({ bookId }) => isOwnBookId(bookId)).length,
  };
}

try {
  const folder = path.join(data, 'exports');
  const rows: Record<string, Awaited<ReturnType<typeof measure>>> = {};
  for (const name of readdirSync(folder).filter((file) => !file.startsWith('expected'))) {
    const row = await measure(path.join(folder, name));
    if (row.wanted > 0) rows[name] = row;
  }
  console.table(rows);
  const sum = (column: keyof (typeof rows)[string]) => Object.values(rows).reduce((all, row) => all + row[column], 0);
  const due = sum('wanted') - sum('said to wait');
  console.log(
    `Of ${sum('wanted')} wanted books, ${sum('in the catalogue')} are in the catalogue and ${sum('said to wait')} wait for an earlier volume.`,
    `${sum('dealt')} of the other ${due} were dealt: ${verdict(sum('dealt') === due)}`,
  );
} finally {
  await server.stop();
}
