import { Swiper } from '@test/swiper';
import { startFullInstall } from '../support/full-install';
import { millisecondsFor, percentile, verdict } from '../support/timing';
import type { Case } from './cases';

const BOOKS = 15_000;

/** A wish that the server has not seen, saved and then dealt, beside a swipe with no wish. They alternate. */
export async function measureSpeed(cases: Case[]): Promise<void> {
  const server = await startFullInstall({}, BOOKS);
  try {
    const [swiper, { token }] = [new Swiper(await server.addReader()), await server.addReader()];
    const wishAndDeal = async (customPrompt: string): Promise<void> => {
      await server.api('/api/bookdate/preferences', { token, method: 'PUT', body: { customPrompt } });
      await server.api('/api/bookdate/recommendations', { token });
    };
    const swipe = async (): Promise<number> => {
      await swiper.dealIfNeeded(server);
      return millisecondsFor(() => swiper.swipe(server));
    };
    for (let turn = 0; turn < 200; turn++) await swipe();
    const first = await millisecondsFor(() => wishAndDeal('heist'));
    const [wishes, swipes]: [number[], number[]] = [[], []];
    for (const { wish } of cases) {
      wishes.push(await millisecondsFor(() => wishAndDeal(wish)));
      swipes.push(await swipe());
    }
    const ratio = percentile(wishes, 0.5) / percentile(swipes, 0.5);
    const ms = (values: number[], share: number): string => `${percentile(values, share).toFixed(0)} ms`;
    console.log(
      `A new wish to a new deck at ${BOOKS} books: p50 ${ms(wishes, 0.5)}, p95 ${ms(wishes, 0.95)}. A swipe: ${ms(swipes, 0.5)}. ` +
        `${ratio.toFixed(1)} ×, target 3 ×: ${verdict(ratio <= 3)}. The first wish after a start: ${first.toFixed(0)} ms.`,
    );
  } finally {
    await server.stop();
  }
}
