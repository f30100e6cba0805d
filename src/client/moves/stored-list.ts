import type { DeviceStorage } from '../device-storage';
import { randomId } from '../random-id';

/** Values in the order of their adding. Each has its own key in storage, so that tabs never overwrite each other. */
export class StoredList<Value> {
  /** What storage would not take. */
  private readonly inMemory = new Map<string, Value>();
  private lastOrder = 0;

  constructor(private readonly storage: DeviceStorage) {}

  /** False while a value would be lost with the page. */
  get isDurable(): boolean {
    return this.inMemory.size === 0;
  }

  entries(): [key: string, value: Value][] {
    return this.keys().flatMap((key): [string, Value][] => {
      const value = this.inMemory.get(key) ?? this.storage.read<Value>(key);
      return value ? [[key, value]] : [];
    });
  }

  /** Returns the new key. */
  add(value: Value): string {
    // Never before the last value, even if the clock was set back.
    this.lastOrder = Math.max(Date.now(), this.lastOrder + 1, (parseInt(this.keys().at(-1) ?? '') || 0) + 1);
    const key = `${String(this.lastOrder).padStart(15, '0')}-${randomId().slice(0, 8)}`;
    this.replace(key, value);
    return key;
  }

  replace(key: string, value: Value): void {
    if (this.storage.write(key, value)) this.inMemory.delete(key);
    else this.inMemory.set(key, value);
  }

  remove(key: string): void {
    this.inMemory.delete(key);
    this.storage.remove(key);
  }

  keys(): string[] {
    return [...new Set([...this.inMemory.keys(), ...this.storage.names()])].sort();
  }
}
