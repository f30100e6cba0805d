import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  args?: Record<string, { state?: string; affects_smoothness?: boolean; frame_sequence?: number } | undefined>;
}

export interface Frames {
  wanted: number;
  dropped: number;
}

/** Counts, from Chromium's trace, the frames that had something to show and those that missed their turn. */
export async function traceFrames(browser: Browser, page: Page, play: () => Promise<void>): Promise<Frames> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await play();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const reports = traceEvents.flatMap(({ name, args }) => {
    const report = name === 'PipelineReporter' && (args?.frame_reporter ?? args?.chrome_frame_reporter);
    return report && report.state !== 'STATE_NO_UPDATE_DESIRED' ? [report] : [];
  });
  if (reports.length === 0) throw new Error('The trace holds no frames.');
  const count = (some: typeof reports): number => new Set(some.map((report) => report.frame_sequence)).size;
  return { wanted: count(reports), dropped: count(reports.filter((report) => report.affects_smoothness)) };
}
