import { verdict } from '../support/timing';

const LABEL_WIDTH = 44;
const COLUMN_WIDTH = 16;

export function printHeading(title: string, columns: string[]): void {
  console.log(`\n${title.padEnd(LABEL_WIDTH)}${columns.map((name) => name.padStart(COLUMN_WIDTH)).join('')}`);
}

/** The target is for the last figure of the row. */
export function printRow(label: string, figures: number[], target: { least?: number; most?: number } = {}): void {
  const shown = (figure: number): string => (figure >= 100 ? figure.toFixed(0) : figure.toFixed(figure >= 1 ? 2 : 3));
  const { least, most } = target;
  const last = figures.at(-1)!;
  const goal = least === undefined ? most !== undefined && `at most ${shown(most)}` : `at least ${shown(least)}`;
  const outcome = goal ? `   ${verdict(last >= (least ?? -Infinity) && last <= (most ?? Infinity))} (${goal})` : '';
  console.log(
    `  ${label.padEnd(LABEL_WIDTH - 2)}${figures.map((figure) => shown(figure).padStart(COLUMN_WIDTH)).join('')}${outcome}`,
  );
}

export function skipWithoutData(): void {
  if (process.env.BOOKDATE_TEST_DATA) return;
  console.log('Skipped: set BOOKDATE_TEST_DATA to the folder that documentation/engine.md describes.');
  process.exit(0);
}
