/** The recommender: a pure library, with no I/O. documentation/engine.md explains the method. */
export { deal, dealableTest, decisionHits, explain, reasonCorrector, scoreBooks, seriesInOrder } from './deal';
export type { DealRequest, Dealt, DealtBook, ReaderState } from './deal';
export { dealForGroup } from './group/deal';
export { groupObjections, type ClubPast } from './group/standard';
export type { Model } from './model/links';
export { nextVolume } from './next-volume';
export { Recommender } from './recommender';
export { similarBooks } from './similar';
export type { TrainingBook } from './training/evidence';
export { train, TRAINING_RECIPE } from './training/train';
export { summariseTaste } from './taste';
export { tagWorth, tellingTags, type TagWorth } from './telling-tags';
export { wantedPile } from './wanted-pile';
export { BlurbIndex } from './wish/retrieval/blurb-index';
export { wishIdeas } from './wish-ideas';
export { browse, countFits, fitTest, isDescription, lastFitNotice, limitTest, understandWish } from './wishes';
export { keepsBookOut } from './stages/standard';
