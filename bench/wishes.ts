// Deals each wish to a new reader, from the starter catalogue. `--tuning` takes the tuning half, `--bin=FILE` another
// build's `bookdate`, and `--cards=FILE` writes the cards out, to be judged. Either of the last two skips the timing.
import { writeFileSync } from 'node:fs';
import type { Card } from '@/contracts/deck';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { starterBooks, starterFiles } from '@/server/core/sources/starter';
import { TestServer } from '@test/server';
import { breaksLimit, isBackwards, readCases } from './wishes/cases';
import { shelfJudge, verdicts } from './wishes/judges';
import { measureSpeed } from './wishes/speed';

const JUDGED = 5;

const flag = (name: string) => process.argv.find((one) => one.startsWith(`--${name}=`))?.split('=')[1];
const cases = readCases(process.argv.includes('--tuning') ? 'tuning' : 'test');
const byShelves = await shelfJudge();
const starter = new WorkIndex(starterBooks(await starterFiles()).map((book) => ({ ...book, id: book.key })));
// 1.0.0 claims a fit only in its reasons.
const claimsFit = ({ fitsWish, reason }: Card): boolean => fitsWish ?? /^Fits your wish|as you wished$/.test(reason);

const server = await TestServer.start({ bin: flag('bin') });
const results = [];
try {
  // Ids break ties and seed the deal, so they are fixed, and each run deals the same cards.
  await server.sql(`
    UPDATE books SET read_alike_ids = ARRAY(SELECT md5(title || author) FROM books other WHERE other.id = ANY(books.read_alike_ids) ORDER BY 1);
    UPDATE books SET id = md5(title || author)`);
  await server.restart();
  for (const wish of cases) {
    const { id, token } = await server.addReader();
    await server.sql('UPDATE readers SET id = $2 WHERE id = $1', [id, `reader-${results.length}`]);
    const saved = await server.api('/api/bookdate/preferences', {
      token,
      method: 'PUT',
      body: { customPrompt: wish.wish },
    });
    const dealt: Card[] = (await server.api('/api/bookdate/recommendations', { token })).body.recommendations;
    const cards = dealt.map((card) => {
      const book = starter.match({ ...card, authors: [card.author] })!;
      const model = verdicts[wish.wish]?.[book.key];
      const [shelves, breaks] = [byShelves(wish, book), breaksLimit(wish, book)];
      const byModel = model && model === 'fits' && !breaks;
      return {
        key: book.key,
        claims: claimsFit(card),
        breaks,
        model,
        shelves,
        byModel,
        fits: shelves === undefined ? byModel : shelves && !breaks,
      };
    });
    const [first, claimed] = [cards.slice(0, JUDGED), cards.filter(({ claims }) => claims).slice(0, JUDGED)];
    results.push({ ...wish, cards, first, claimed, isBackwards: isBackwards(wish, saved.body.wishUnderstood) });
  }
} finally {
  await server.stop();
}

const share = <Item>(items: Item[], test: (item: Item) => unknown): string =>
  `${((100 * items.filter(test).length) / items.length).toFixed(1)}% of ${items.length}`;
const claimed = results.flatMap((one) => one.claimed);
const withThree = (judge: 'fits' | 'byModel', cards: 'first' | 'claimed') =>
  share(results, (one) => one[cards].filter((card) => card[judge]).length >= 3);
console.table({
  'Of the first five cards that claim to fit, those that do (85%)': share(claimed, ({ fits }) => fits),
  '  those that shelves judged': share(
    claimed.filter(({ shelves }) => shelves !== undefined),
    ({ fits }) => fits,
  ),
  '  all of them, by the model alone': share(claimed, ({ byModel }) => byModel),
  'Wishes with three fitting cards in the first five (85%)': withThree('fits', 'first'),
  '  by the model alone': withThree('byModel', 'first'),
  '  counting only cards that claim to fit': withThree('fits', 'claimed'),
  'Cards that break a stated limit, by their labels (none)': share(
    results.flatMap(({ limits, cards }) => (limits ? cards : [])),
    ({ breaks }) => breaks,
  ),
  '  first five cards that the model says break one': share(
    results.flatMap(({ first }) => first),
    ({ model }) => model === 'breaks',
  ),
  'Wishes read backwards (none)': share(results, (one) => one.isBackwards),
  'Cards with no verdict, which count as misses': share(
    results.flatMap((one) => [...new Set([...one.first, ...one.claimed])]),
    ({ model }) => !model,
  ),
});

if (flag('cards')) writeFileSync(flag('cards')!, JSON.stringify(results));
else if (!flag('bin')) await measureSpeed(cases);
