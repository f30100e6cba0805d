const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export interface Progress {
  show(step: string, fraction: number): void;
  end(): void;
}

/** On standard error: one bar in a terminal, and a line for each step or each twentieth in a log. */
export function startProgress(): Progress {
  const { stderr } = process;
  let shown = '';
  return {
    show(step, fraction) {
      const percent = Math.floor(fraction * 100);
      const mark = `${step} ${stderr.isTTY ? percent : Math.floor(percent / 5)}`;
      if (mark === shown) return;
      shown = mark;
      const line = `${String(percent).padStart(3)}% ${step}`;
      const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      stderr.write(stderr.isTTY ? `${CLEAR_LINE}${bar} ${line}` : `${line}\n`);
    },
    end: () => void (stderr.isTTY && stderr.write(CLEAR_LINE)),
  };
}
