import type { Page } from '@playwright/test';

export interface Pose {
  x: number;
  y: number;
  scale: number;
  degrees: number;
  opacity: number;
}

/** One animation, as the browser held it when it began. */
export interface Motion {
  name: string;
  classes: string;
  at: number;
  duration: number;
  easing: string;
  properties: string[];
  from: Pose;
  middle: Pose;
  to: Pose;
  size: { width: number; height: number };
  /** The stack at that instant. */
  titles: string[];
  progress: string;
  enabledButtons: number;
}

export interface MotionLog {
  motions: Motion[];
  /** Each new text of the progress, and when it appeared. */
  progress: { text: string; at: number }[];
  /** Each rule message, from its appearing to its going. */
  messages: { rule: string; text: string; at: number; goneAt?: number }[];
  layoutShift: number;
}

declare global {
  interface Window {
    motionLog: MotionLog;
  }
}

function record(): void {
  const log: MotionLog = (window.motionLog = { motions: [], progress: [], messages: [], layoutShift: 0 });
  const seen = new WeakSet<Animation>();
  const shown = new Map<Element, MotionLog['messages'][number]>();
  const progress = () => document.querySelector('.deck-progress > p')?.textContent ?? '';
  const round = (value: number) => Math.round(value * 100) / 100 + 0;

  function describe(animation: Animation, at: number): Motion {
    const effect = animation.effect as KeyframeEffect;
    const element = effect.target as HTMLElement;
    const duration = Number(effect.getTiming().duration);
    const now = animation.currentTime;
    const poseAt = (time: number): Pose => {
      animation.currentTime = time;
      const { transform, opacity } = getComputedStyle(element);
      const { a, b, e, f } = new DOMMatrix(transform);
      const degrees = round((Math.atan2(b, a) * 180) / Math.PI);
      return { x: round(e), y: round(f), scale: round(Math.hypot(a, b)), degrees, opacity: round(Number(opacity)) };
    };
    const [from, middle, to] = [poseAt(0), poseAt(duration / 2), poseAt(duration - 0.002)];
    animation.currentTime = now;
    const keys = new Set(effect.getKeyframes().flatMap(Object.keys));
    return {
      name:
        (animation as CSSAnimation).animationName ?? (animation as CSSTransition).transitionProperty ?? animation.id,
      classes: element.getAttribute('class') ?? '',
      at,
      duration,
      easing: getComputedStyle(element).animationTimingFunction,
      properties: [...keys].filter((key) => !/^(offset|computedOffset|easing|composite)$/.test(key)).sort(),
      ...{ from, middle, to },
      size: { width: element.offsetWidth, height: element.offsetHeight },
      titles: [...document.querySelectorAll('.card-stack-item')].map((card) => card.ariaLabel!),
      progress: progress(),
      enabledButtons: document.querySelectorAll('.card-actions :enabled').length,
    };
  }

  new MutationObserver(() => {
    const at = performance.now();
    if (progress() !== log.progress.at(-1)?.text) log.progress.push({ text: progress(), at });
    for (const animation of document.getAnimations()) {
      if (!seen.has(animation)) log.motions.push(describe(animation, at));
      seen.add(animation);
    }
    for (const message of document.querySelectorAll('.rule-message')) {
      if (shown.has(message)) continue;
      const entry = { rule: message.closest<HTMLElement>('.rule-tag')!.dataset.rule!, text: message.textContent, at };
      shown.set(message, entry);
      log.messages.push(entry);
    }
    for (const [message, entry] of shown) if (!message.isConnected) entry.goneAt ??= at;
  }).observe(document, { subtree: true, childList: true, attributes: true });

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) log.layoutShift += (entry as PerformanceEntry & { value: number }).value;
  }).observe({ type: 'layout-shift' });
}

/** Logs what moves in the page from now on, so that a test need not be looking at the right instant. */
export async function recordMotion(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(record);
  const read = () => page.evaluate(() => window.motionLog);
  return {
    read,
    /** The first animation of this name, once it has begun. */
    async first(name: string): Promise<Motion> {
      await page.waitForFunction((wanted) => window.motionLog.motions.some((motion) => motion.name === wanted), name);
      return (await read()).motions.find((motion) => motion.name === name)!;
    },
  };
}

/** The same for the next page, from before its scripts run. The log is `window.motionLog`. */
export async function recordMotionOnLoad(page: Page): Promise<void> {
  await page.addInitScript(record);
}
