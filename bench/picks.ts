/** The quality and speed of the picks, beside two baselines. `--tuning` measures on the tuning readers instead. */
import { Recommender, train } from '@/engine';
import { cataloguesOf, loadGoodbooks, splitOf } from './picks/data';
import { enginePlayer, itemCosine, mostPopular } from './picks/players';
import { hitRate, LEAST_LIKES_TO_PLAY, mean, precisionFrom, ranking } from './picks/quality';
import { laterLikes, loadRealReaders, RECENT_FROM, recentCards, wantedRate, withLongPiles } from './picks/real-readers';
import { printHeading, printRow, skipWithoutData } from './picks/report';
import { millisecondsPerRound, tenTimes } from './picks/speed';
import { everyTaste, onTaste } from './picks/tastes';

skipWithoutData();

const isTuning = process.argv.includes('--tuning');
const FAMOUS = 100;
/** Release 1.0.0's figures, by the same methods on the same test readers. */
const RELEASED = { discovery: 0.138, wanted: 0.297, wantedBuiltIn: 0.286 };

const seconds = (): number => performance.now() / 1000;
const peakMegabytes = (): number => process.resourceUsage().maxRSS / 1024;

const goodbooks = await loadGoodbooks();
const readingSeconds = seconds();
const catalogues = cataloguesOf(goodbooks);
const { name, readers, evidence } = splitOf(goodbooks, isTuning);
const trainingStarted = seconds();
const model = train(catalogues.goodbooks, [evidence]);
const loading = { seconds: readingSeconds + seconds() - trainingStarted, megabytes: peakMegabytes() };

const trained = new Recommender(catalogues.goodbooks, model);
const engine = enginePlayer(trained);
const players = [mostPopular(trained), itemCosine(trained, evidence), engine];
const playing = readers.filter((likes) => likes.length >= LEAST_LIKES_TO_PLAY);

printHeading(
  `goodbooks, ${readers.length} ${name}`,
  players.map((player) => player.name),
);
const ranked = players.map((player) => ranking(player, readers));
printRow(
  'Recall@20',
  ranked.map(({ recall20 }) => recall20),
  { least: 0.335 },
);
printRow(
  'Recall@50',
  ranked.map(({ recall50 }) => recall50),
);
printRow(
  'NDCG@100',
  ranked.map(({ ndcg100 }) => ndcg100),
  { least: 0.48 },
);
printRow(
  'P@10 from 3 likes',
  players.map((player) => precisionFrom(3, player, readers)),
  { least: 0.42 },
);
printRow(
  'P@10 from 10 likes',
  players.map((player) => precisionFrom(10, player, readers)),
);
const famous = new Set(trained.index.books.slice(0, FAMOUS).map(({ id }) => id));
const played = players.map((player) => hitRate(player, playing, famous));
printRow(
  'Discovery rate',
  played.map(({ discovery }) => discovery),
  { least: 1.25 * RELEASED.discovery },
);
printRow(
  `Hit rate (${playing.length} readers)`,
  played.map(({ rate }) => rate),
  { least: 0.26 },
);
printRow(
  'Distinct books dealt',
  played.map(({ distinct }) => distinct),
  { least: 5000 },
);

const starter = new Recommender(catalogues.starter);
const inGoodbooks = (id: string): boolean => trained.index.numberOf(id) >= 0;
const starterReaders = readers
  .map((likes) => likes.filter((id) => starter.index.numberOf(id) >= 0))
  .filter((likes) => likes.length >= LEAST_LIKES_TO_PLAY);
const starterPlayers = [mostPopular(starter), enginePlayer(starter)];
const starterRates = starterPlayers.map((player) => hitRate(player, starterReaders, famous, inGoodbooks).rate);
printHeading(
  'Starter catalogue, no ratings',
  starterPlayers.map((player) => player.name),
);
printRow(`Hit rate (${starterReaders.length} readers)`, starterRates, { least: 1.25 * starterRates[0]! });

const both = new Recommender(catalogues.both, model);
const bothPlayers = [mostPopular(both), itemCosine(both, evidence), enginePlayer(both)];
const real = await loadRealReaders(catalogues.both);
const starterReal = await loadRealReaders(catalogues.starter);
for (const [title, some, exports, released] of [
  ['Starter catalogue', starterPlayers, starterReal, RELEASED.wantedBuiltIn],
  ['Both catalogues', bothPlayers, real, RELEASED.wanted],
] as const) {
  const kinds = some.map((player) => [...onTaste(player, catalogues.starter, isTuning).values()]);
  const piles = withLongPiles(exports, isTuning);
  printHeading(
    title,
    some.map((player) => player.name),
  );
  printRow(`On taste (${kinds[0]!.length} kinds)`, kinds.map(mean), { least: 0.9 });
  printRow(
    'On taste, the worst kind',
    kinds.map((shares) => Math.min(...shares)),
    { least: 0.85 },
  );
  printRow(
    'Rounds with each of several tastes',
    some.map((player) => everyTaste(player, catalogues.starter, isTuning)),
    { least: 1 },
  );
  printRow(
    `Wanted rate (${piles.length} readers)`,
    some.map((player) => wantedRate(player, piles)),
    { least: 1.2 * released },
  );
}

const later = bothPlayers.map((player) => laterLikes(player, real));
const recent = bothPlayers.map((player) => recentCards(player, real));
printHeading(
  `Both catalogues, ${real.length} real exports`,
  bothPlayers.map((player) => player.name),
);
printRow(
  `Recall@20 of later likes (${later[0]!.readers} readers)`,
  later.map(({ recall20 }) => recall20),
);
printRow(
  'Recall@100 of later likes',
  later.map(({ recall100 }) => recall100),
);
printRow(
  `Cards from ${RECENT_FROM} on (own likes: ${recent[0]!.ownShare.toFixed(3)})`,
  recent.map(({ share }) => share),
);
printRow(
  "Mean gap from each reader's own share",
  recent.map(({ gap }) => gap),
);

const roundMs = millisecondsPerRound(engine, 200);
printHeading('Speed', ['BookDate']);
printRow('A round, history of 200 (ms)', [roundMs]);
printRow(`The same with ${both.index.size} books`, [millisecondsPerRound(enginePlayer(both), 200)], { most: 5 });
printRow('A round, history of 5,000 (ms)', [millisecondsPerRound(engine, 5000)]);
printRow('Reading and training goodbooks (s)', [loading.seconds], { most: 90 });
printRow('Peak memory for that (MB)', [loading.megabytes], { most: 1500 });

const large = tenTimes(catalogues.goodbooks, evidence);
const largeStarted = seconds();
const largeModel = train(large.books, [large.evidence]);
printHeading('100,000 books, 6 million ratings', ['BookDate']);
printRow('Training (s)', [seconds() - largeStarted]);
printRow('Peak memory of this whole run (MB)', [peakMegabytes()], { most: 4000 });
printRow('A round (ms)', [millisecondsPerRound(enginePlayer(new Recommender(large.books, largeModel)), 200)], {
  most: 12 * roundMs,
});
