/** How surely each book has what one part of a wish names. */
import type { CatalogueBook } from '@/contracts/book';
import { tagKind } from '@/contracts/tags';
import type { Recommender } from '../../recommender';
import { linkedTo } from '../../similar';
import type { Meaning } from '../language/meaning';
import { blurbDepthFor, STRENGTH, strengthsOf } from './labels';
import { labelIndexOf } from '../../catalogue/label-index';

/** How many of an example's neighbours are like it, and how many of those closely. */
const NEIGHBOURS = { all: 120, close: 15 };
/** One stray word is no fit. */
const MENTIONS_TO_FIT = 2;

/** For the books that were found by their blurbs: how well each matched, from 0 to 1. */
export type BlurbScores = Map<number, number>;

export interface Retrieved {
  strengths: Uint8Array;
  blurbScores: BlurbScores;
}

/** The books whose title or blurb has all of these words, whatever their labels. */
export function mentioning(recommender: Recommender, words: string): BlurbScores {
  const matches = recommender.blurbs().having(words);
  return new Map(matches.map(({ bookId, score }) => [recommender.index.numberOf(bookId), score]));
}

function markNeighbours(strengths: Uint8Array, recommender: Recommender, { likes = [], ruledOut }: Meaning): void {
  const { index } = recommender;
  const examples = likes.map((book) => index.books[book]!);
  const genres = new Set(examples.flatMap(({ tags }) => tags.filter((tag) => tagKind(tag) === 'genre').slice(0, 2)));
  const readAlikes = new Set(examples.flatMap(({ readAlikeIds }) => readAlikeIds));
  const known = strengthsOf(index, ruledOut, 0);
  // Readers of one book have read much else, so the kind must agree too.
  const isOfKind = ({ id, tags }: CatalogueBook): boolean =>
    genres.size === 0 || readAlikes.has(id) || tags.some((tag) => genres.has(tag));
  linkedTo(recommender, likes)
    .top(index.size)
    .filter((book) => !known[book] && isOfKind(index.books[book]!))
    .slice(0, NEIGHBOURS.all)
    .forEach((book, rank) => (strengths[book] = rank < NEIGHBOURS.close ? STRENGTH.central : STRENGTH.labelled));
}

/** Labels first. A blurb can make a fit only of a book that has no labels to say otherwise. */
export function retrieve(recommender: Recommender, meaning: Meaning, year: number): Retrieved {
  const { index } = recommender;
  const strengths = strengthsOf(index, meaning.matches, year);
  if (meaning.kind === 'example') markNeighbours(strengths, recommender, meaning);

  const blurbScores = new Map<number, number>();
  const times = new Map<number, number>();
  const depth = blurbDepthFor(meaning.matches);
  for (const phrase of meaning.phrases ?? []) {
    for (const mention of recommender.mentions(phrase, depth)) {
      const book = index.numberOf(mention.bookId);
      times.set(book, (times.get(book) ?? 0) + mention.times);
      blurbScores.set(book, Math.max(blurbScores.get(book) ?? 0, mention.score));
    }
  }
  for (const [book, count] of times)
    strengths[book] = Math.max(strengths[book]!, count >= MENTIONS_TO_FIT ? STRENGTH.inBlurb : STRENGTH.hinted);
  return { strengths, blurbScores };
}

/** 1 for each book that saying no to this rules out. Any sign is enough, and so is not knowing what is in a book. */
export function ruledOutBy(recommender: Recommender, meaning: Meaning, year: number): Uint8Array {
  const { index } = recommender;
  const matches = meaning.ruledOut ?? meaning.matches;
  const { strengths } = retrieve(recommender, { ...meaning, kind: 'topic', matches }, year);
  // A mood has a tag to go by, but only notes can vouch for content, or that a book will not frighten.
  const needsNotes =
    meaning.kind === 'content' ? /note:|heat:/.test(String(matches)) : String(matches).includes('note:scary');
  for (let book = 0; book < index.size; book++) strengths[book] = Math.min(strengths[book]!, 1);
  if (needsNotes) for (const book of labelIndexOf(index).unreviewed) strengths[book] = 1;
  return strengths;
}
