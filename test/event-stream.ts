import type { LiveDate } from '@/contracts/dates';

/** Reads a book date's events as a browser would, keeping the state that they add up to. */
export class FollowedDate {
  state = {} as LiveDate;
  readonly messages: Partial<LiveDate>[] = [];
  /** Resolves to the name of the last event, once the stream ends. */
  readonly ended: Promise<string | undefined>;
  private readonly reader: ReadableStreamDefaultReader<string>;
  private readonly waiters = new Set<() => void>();

  constructor(response: Response) {
    if (!response.ok || !response.body) throw new Error(`The event stream was refused with ${response.status}.`);
    this.reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    this.ended = this.read();
  }

  /** Resolves to the time at which the state first passed the test. */
  until(test: (state: LiveDate) => unknown): Promise<number> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.messages.length === 0 || !test(this.state)) return;
        this.waiters.delete(check);
        resolve(performance.now());
      };
      this.waiters.add(check);
      check();
    });
  }

  close(): Promise<void> {
    return this.reader.cancel();
  }

  private async read(): Promise<string | undefined> {
    let unfinished = '';
    let name: string | undefined;
    for (let chunk = await this.reader.read(); !chunk.done; chunk = await this.reader.read()) {
      const events = (unfinished + chunk.value).split('\n\n');
      unfinished = events.pop()!;
      for (const event of events) {
        name = /^event: (.*)/.exec(event)?.[1];
        const start = event.indexOf('data: ');
        if (name || start < 0) continue;
        const message: Partial<LiveDate> = JSON.parse(event.slice(start + 'data: '.length));
        this.messages.push(message);
        this.state = { ...this.state, ...message };
        this.waiters.forEach((check) => check());
      }
    }
    return name;
  }
}
