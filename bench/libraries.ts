// Syncs a large library from a stand-in for Audiobookshelf, while a reader swipes.
import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_TOKEN, TestServer } from '../test/server';
import { startFakeAudiobookshelf } from '../test/fake-audiobookshelf';
import { millisecondsFor, percentile } from './support/timing';

const BOOKS = 10_000;
const SWIPE_GAP_MS = 100;

const metadata = { description: `<p>${'A long walk by the sea. '.repeat(30)}</p>`, genres: ['Fantasy', 'Adventure'] };
const word = (number: number): string =>
  [...String(number)].map((digit) => 'ba do fi gu ke lo mi nu ra se'.split(' ')[+digit]).join('');
const library = await startFakeAudiobookshelf(
  Array.from({ length: BOOKS }, (_, at) => ({
    id: `a${at}`,
    title: `The ${word(at)} Road`,
    authors: [`Ida ${word(at % 3000)}`],
    metadata,
  })),
);
const server = await TestServer.start();
const { token } = await server.addReader();
const asAdmin = async (path: string, body?: object) =>
  (await server.api(`/api/admin/connections${path}`, { token: ADMIN_TOKEN, body })).body;

async function swipeWhile(label: string, goesOn: (swipes: number) => Promise<boolean>): Promise<void> {
  const times: number[] = [];
  let [card] = (await server.api('/api/bookdate/recommendations', { token })).body.recommendations;
  const total = await millisecondsFor(async () => {
    do {
      const started = performance.now();
      const { body } = await server.api('/api/bookdate/swipe', {
        token,
        body: { recommendationId: card.id, action: 'up' },
      });
      times.push(performance.now() - started);
      [card] = (
        body.remaining > 0 ? body : (await server.api('/api/bookdate/generate', { token, body: {} })).body
      ).recommendations;
      await sleep(SWIPE_GAP_MS);
    } while (await goesOn(times.length));
  });
  const [median, slowest] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
  console.log(
    `${label.padEnd(28)} ${(total / 1000).toFixed(1).padStart(5)} s   swipes: median ${median} ms, slowest ${slowest} ms`,
  );
}

try {
  await swipeWhile('Warming up', async (swipes) => swipes < 20);
  await swipeWhile('No sync', async (swipes) => swipes < 30);
  const { id } = await asAdmin('', { kind: 'audiobookshelf', settings: library.settings });
  const isSyncing = async (): Promise<boolean> => (await asAdmin(`/${id}/sync`)).isSyncing;
  await swipeWhile(`First sync of ${BOOKS.toLocaleString('en')} books`, isSyncing);
  await asAdmin(`/${id}/sync`, {});
  await swipeWhile('Second sync, no changes', isSyncing);
  const { books, problem } = await asAdmin(`/${id}/sync`);
  if (books !== BOOKS) throw new Error(`Only ${books} books were synced. ${problem}`);
} finally {
  await Promise.all([server.stop(), library.close()]);
}
