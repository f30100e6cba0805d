import type { Part } from './part';
import type { Phrase } from './phrases';
import type { Scope } from './scope';

const PHRASES_TO_A_VERB = 3;

/** How far a wish has been read, going from left to right. */
export class Progress {
  readonly parts: Part[] = [];
  /** The place of the phrase that is being read. */
  at = 0;
  scope: Scope | undefined;
  /** The parts that a verdict such as "is not my thing" would be about. */
  clause: Part[] = [];
  /** Whether the clause opened by asking for something. */
  isAsking = false;
  /** The words since the last cue or part. */
  gap: string[] = [];

  constructor(readonly phrases: Phrase[]) {}

  get phrase(): Phrase {
    return this.phrases[this.at]!;
  }

  get ahead(): Phrase[] {
    return this.phrases.slice(this.at + 1);
  }

  get next(): Phrase | undefined {
    return this.phrases[this.at + 1];
  }

  get between(): string {
    return this.gap.join(' ');
  }

  /** The phrase before a part. */
  before(part: Part | undefined): string {
    return this.phrases.findLast(({ end }) => end <= (part?.start ?? 0))?.text ?? '';
  }

  /** Whether such a verb stands just before. */
  follows(verb: RegExp): boolean {
    return this.phrases.slice(Math.max(this.at - PHRASES_TO_A_VERB, 0), this.at).some(({ text }) => verb.test(text));
  }

  open(cue: Scope['cue']): void {
    this.scope = { cue };
    this.clause = [];
  }
}
