/** Length, age, fame, format and series, said loosely. */
import { limit, trait } from './idiom';

export const TRAITS = [
  trait(
    'short',
    'length:short',
    'quick, slim, thin, brief, quick read, in a weekend, over a weekend, this weekend, over the weekend',
  ),
  trait(
    'one evening’s reading',
    'length:tiny',
    `finish tonight, finish it tonight, in one sitting, one sitting, single sitting, in one evening, in an evening,
    in one night, in a night, in a day, in one day, in an afternoon, in one go, very short, really short, super short,
    couple of hours, few hours, tiny`,
  ),
  trait(
    'long',
    'length:long',
    'big, chunky, thick, fat, doorstop, doorstopper, brick, tome, huge, massive, hefty, lengthy, chonky',
    'length:long | length:unknown',
  ),
  trait(
    'recent',
    'age:recent',
    `new, latest, new release, recently published, published recently, came out recently, last few years,
    past few years`,
  ),
  { ...trait('an audiobook', 'format:audio', 'audiobook, audio book, audio, to listen to'), needsAudiobooks: true },
  trait('modern', 'age:modern', ''),
  trait('older', 'age:old', 'old, vintage, old school, old fashioned'),
  trait('widely read', 'fame:high', 'popular, bestseller, best seller, bestselling, famous, well known, hyped'),
  trait('little known', 'fame:low', 'hidden gem, underrated, obscure, lesser known, under the radar, overlooked'),
  trait(
    'a series',
    'series:any',
    'series, trilogy, duology, sequel, follow up, book one of, book 1 of, part of a series',
  ),
  limit(
    'standalone',
    '!series:any',
    `stand alone, one off, one and done, self contained, in one book, complete in one book, one book only,
    just one book, just the one book, only one book, in a single book, single volume, one volume, stands alone, stands on its own, complete in itself,
    doesnt need a follow up, doesnt need a sequel, complete story`,
  ),
];
