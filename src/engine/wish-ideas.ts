/** Wishes to offer a reader who has not thought of one. */
import type { CatalogueBook } from '@/contracts/book';
import { commonest } from '@/contracts/commonest';
import { tagKind, tagLabel } from '@/contracts/tags';
import { wishAbout } from '@/contracts/wish-wording';
import type { ReaderState } from './deal';
import type { Recommender } from './recommender';
import { opinionOf } from './signals';
import { standingOf } from './stages/standing';
import { countFits } from './wishes';
import { shortTitle } from './wording';

const MOST_IDEAS = 5;
const LATEST_LIKES = 40;
const FEWEST_FITS = 3;
const FOR_ANYONE = [
  'a page-turner',
  'funny and short',
  'a cosy mystery',
  'set in Japan',
  'a true story',
  'dragons',
  'animals',
];

function ideasFrom(liked: CatalogueBook[]): string[] {
  const usual = (valuesOf: (book: CatalogueBook) => string[]): string | undefined =>
    commonest(liked.flatMap(valuesOf))[0];
  const tag = (kind: string): string | undefined =>
    usual(({ tags }) => tags.filter((one) => tagKind(one) === kind).slice(0, 1));
  const [mood, genre, subject, place] = [
    tag('mood'),
    tag('genre'),
    usual(({ subjects }) => subjects.slice(0, 3)),
    usual(({ places }) => places),
  ];
  return [
    liked[0] && `like ${shortTitle(liked[0].title)}`,
    mood && genre && `${tagLabel(mood)} ${tagLabel(genre)}`,
    subject && wishAbout('subjects', subject),
    place && wishAbout('places', place),
    genre && `anything but ${tagLabel(genre)}`,
  ].flatMap((idea) => idea ?? []);
}

/** From the reader's latest likes, and only those that the deck could grant. */
export function wishIdeas(recommender: Recommender, reader: ReaderState): string[] {
  const { index } = recommender;
  const liked = standingOf(recommender, reader)
    .history.filter((item) => opinionOf(item) >= 1)
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .flatMap((item) => index.books[index.locate(item).book] ?? []);
  const ideas: string[] = [];
  for (const customPrompt of new Set([...ideasFrom(liked.slice(0, LATEST_LIKES)), ...FOR_ANYONE])) {
    const wishing = { ...reader, preferences: { ...reader.preferences, customPrompt } };
    if (ideas.length < MOST_IDEAS && countFits(recommender, wishing) >= FEWEST_FITS) ideas.push(customPrompt);
  }
  return ideas;
}
