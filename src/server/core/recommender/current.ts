import { once } from 'node:events';
import { pacer } from '@/contracts/pacing';
import { BlurbIndex, Recommender, type Model } from '@/engine';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { processCache } from '@/server/platform/config/per-process';
import { inTransaction } from '@/server/platform/db/client';
import { noteSkipped, type Skipped } from '@/server/platform/odd-rows/skipped';
import { currentFiles, MODEL, readFile } from './learned-files';
import { unpack } from './packing';

/** Another process's new model is noticed within this time, without a query on every swipe. */
const RECHECK_MS = 500;
/** Nobody waits for a new model while the old one serves, so preparing it takes under a tenth of the thread. */
const UNHURRIED_PAUSE_MS = 60;

interface Held {
  fileId?: string;
  model: Model | null;
  /** Set while the current file cannot be read. Decks are then dealt with no model. */
  skipped?: Skipped;
  checkedAt: number;
  checking?: Promise<void>;
  switching?: Promise<void>;
  recommenders: WeakMap<Catalogue, Recommender>;
  /** The catalogue that was last asked about. */
  catalogue?: Catalogue;
}

const held = (): Held =>
  processCache('recommender', (): Held => ({ model: null, checkedAt: -Infinity, recommenders: new WeakMap() }));

const blurbs = () => processCache('blurbs', () => ({ index: new BlurbIndex(), updating: Promise.resolve() }));

function noteUnreadable(fileId: string): Skipped {
  const cause = 'The trained model is damaged, so picks are plainer. The next training replaces it, within six hours.';
  return noteSkipped({ table: 'learned_chunks', row: `file_id = ${fileId}`, column: 'bytes', cause });
}

async function inSteps(steps: Generator<void>, pauseMs?: number): Promise<void> {
  const pace = pacer(pauseMs);
  while (!steps.next().done) await pace();
}

/** The links in use are worked out first, or every reader's next swipe would do so for their whole history. */
async function switchTo(model: Model | null, state: Held): Promise<void> {
  const { catalogue, recommenders } = state;
  const current = catalogue && recommenders.get(catalogue);
  if (catalogue && current) {
    const next = current.withModel(model);
    await inSteps(next.prepareLinksAs(current), state.model ? UNHURRIED_PAUSE_MS : undefined);
    recommenders.set(catalogue, next);
  }
  state.model = model;
}

async function refreshModel(state: Held): Promise<void> {
  const [file] = await currentFiles(MODEL);
  if (file?.id !== state.fileId) {
    const bytes = file && (await readFile(file));
    if (bytes === null) return refreshModel(state);
    const model = bytes ? await unpack<Model>(bytes).catch(() => null) : null;
    state.switching = Promise.resolve(state.switching).then(() => switchTo(model, state));
    // The old model serves meanwhile, if there is one.
    if (!state.model) await state.switching;
    state.skipped = file && !model ? noteUnreadable(file.id) : undefined;
    state.fileId = file?.id;
  }
  state.checkedAt = performance.now();
}

function checkModel(state: Held): Promise<void> {
  return (state.checking ??= refreshModel(state).finally(() => (state.checking = undefined)));
}

/** The recommender for the catalogue and the model as they stand. Call it before a transaction. */
export async function getRecommender(given?: Catalogue): Promise<Recommender> {
  const catalogue = given ?? (await getCatalogue());
  const state = held();
  // While one caller reads a new model, the others go on with the old.
  const canWait = !inTransaction() && !(state.checking && state.model);
  if (canWait && performance.now() - state.checkedAt > RECHECK_MS) await checkModel(state);
  const recommender =
    state.recommenders.get(catalogue)?.withModel(state.model) ??
    new Recommender(catalogue.books, state.model, blurbs().index);
  state.recommenders.set(catalogue, recommender);
  state.catalogue = catalogue;
  return recommender;
}

/** Indexes the blurbs that are new, a few at a time. The first time it takes a second or two, so it waits for a wish. */
export async function readyForWishes(recommender: Recommender): Promise<Recommender> {
  if (recommender.isReadyForWishes) return recommender;
  const state = blurbs();
  await (state.updating = state.updating.then(() => inSteps(recommender.prepareForWishes())));
  return recommender;
}

/** Why the current model is not in use, if it is not. */
export async function skippedModel(): Promise<Skipped | undefined> {
  await getRecommender();
  return held().skipped;
}

/** Reads a model that has just been stored, so that no swipe has to. A server that is stopping does not wait for it. */
export async function takeUpModel(signal?: AbortSignal): Promise<void> {
  await held().checking;
  await checkModel(held());
  await Promise.race([held().switching, once(AbortSignal.any(signal ? [signal] : []), 'abort')]);
}
