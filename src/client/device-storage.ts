/** The part of `localStorage` in use. It is synchronous, so a swipe is stored before the page can close. */
export type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/**
 * JSON kept in this browser under one prefix. A browser may block storage or run out of it, so every
 * reader of it has a default, and `write` says whether it worked.
 */
export class DeviceStorage {
  constructor(
    private readonly prefix: string,
    private readonly backing: () => Backing = () => localStorage,
  ) {}

  read<Value>(name: string): Value | null {
    return this.attempt((backing) => JSON.parse(backing.getItem(this.prefix + name) ?? 'null') as Value | null, null);
  }

  write(name: string, value: unknown): boolean {
    return this.attempt((backing) => {
      backing.setItem(this.prefix + name, JSON.stringify(value));
      return true;
    }, false);
  }

  remove(name: string): void {
    this.attempt((backing) => backing.removeItem(this.prefix + name), undefined);
  }

  names(): string[] {
    const keys = this.attempt((backing) => Array.from({ length: backing.length }, (_, at) => backing.key(at)), []);
    return keys.flatMap((key) => (key?.startsWith(this.prefix) ? [key.slice(this.prefix.length)] : []));
  }

  private attempt<Result>(work: (backing: Backing) => Result, otherwise: Result): Result {
    try {
      return work(this.backing());
    } catch (error) {
      console.warn('This browser would not read or keep local data.', error);
      return otherwise;
    }
  }
}

/** What belongs to the device, whoever is signed in. */
export const deviceStorage = new DeviceStorage('bookdate:device:');

/** Names the reader whose deck opens with no network. */
export const LAST_READER = 'reader';

/** One reader's cached data, which signing out clears. */
export function readerStorage(readerId: string, backing?: () => Backing): DeviceStorage {
  return new DeviceStorage(`bookdate:cache:${readerId}:`, backing);
}
