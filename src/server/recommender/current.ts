import { Recommender } from '@/engine';
import { getCatalogue, type Catalogue } from '../catalogue/snapshot';
import { processCache } from '../config/per-process';

export async function getRecommender(): Promise<Recommender> {
  const catalogue = await getCatalogue();
  const built = processCache('recommender', () => new WeakMap<Catalogue, Recommender>());
  const recommender = built.get(catalogue) ?? new Recommender(catalogue.books, null);
  built.set(catalogue, recommender);
  return recommender;
}
