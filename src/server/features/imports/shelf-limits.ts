import { Refusal } from '@/contracts/errors';
import { pacer } from '@/contracts/pacing';
import { MAX_ROWS } from '@/formats/table/limits';
import { TextBudget } from '@/formats/table/text-budget';
import type { StoredEntry } from '@/server/core/shelves/stored-entry';
import type { PlannedEntry } from './planned-entry';

function shelvesFull(excess: string): Refusal {
  return new Refusal(413, 'shelves_full', `This would put ${excess} on your shelves, which is the limit.`);
}

/** A whole shelf must fit in one import, or its export could not come back. */
export async function requireRoom(shelved: StoredEntry[], planned: PlannedEntry[]): Promise<void> {
  const added = planned.filter(({ before }) => !before).length;
  if (added > 0 && shelved.length + added > MAX_ROWS)
    throw shelvesFull(`more than ${MAX_ROWS.toLocaleString('en')} books`);
  if (planned.every(({ effect }) => effect === 'none')) return;

  const replaced = new Set(planned.map(({ before }) => before));
  const budget = new TextBudget();
  const pace = pacer();
  for (const entry of [...shelved.filter((entry) => !replaced.has(entry)), ...planned.map(({ after }) => after)]) {
    const others = Object.values(entry.lastImported).map(({ coAuthors = [], contributors = [] }) => [
      ...coAuthors,
      ...contributors,
    ]);
    budget.add(entry, [entry.author, ...others.flat()]);
    await pace();
  }
  if (budget.excess) throw shelvesFull(budget.excess);
}
