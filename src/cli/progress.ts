const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export type ShowProgress = (step: string, fraction: number) => void;

/** On standard error: one bar in a terminal, and a line for each step or each twentieth in a log. */
export async function withProgress<Result>(work: (show: ShowProgress) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  let shown = '';
  try {
    return await work((step, fraction) => {
      const percent = Math.floor(fraction * 100);
      const mark = `${step} ${stderr.isTTY ? percent : Math.floor(percent / 5)}`;
      if (mark === shown) return;
      shown = mark;
      const line = `${String(percent).padStart(3)}% ${step}`;
      const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      stderr.write(stderr.isTTY ? `${CLEAR_LINE}${bar} ${line}` : `${line}\n`);
    });
  } finally {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
