import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../server';

const SECTOR = 4096;

/** A data folder whose database can lose, as in a power cut, whatever its server wrote and did not sync. */
export class UnsafeDisk {
  private readonly parent = temporaryFolder();
  private readonly data = path.join(this.parent, 'data');
  private readonly live = path.join(this.data, 'database');
  private readonly synced = path.join(this.parent, 'synced');

  readonly env = {
    BOOKDATE_DATA: this.data,
    SYNCED_COPY: this.synced,
    NODE_OPTIONS: `--import ${new URL('record-syncs.js', import.meta.url)}`,
  };

  constructor(template: string) {
    cpSync(template, this.data, { recursive: true });
    cpSync(this.live, this.synced, { recursive: true });
  }

  /** Call it once the server is dead. `survives` picks the unsynced sectors that reached the disk by luck. */
  loseUnsynced(survives: () => boolean): void {
    const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const name of filesIn(this.live)) {
      if (!existsSync(path.join(this.synced, name)))
        rmSync(path.join(this.live, name), { recursive: true, force: true });
    }
    for (const name of filesIn(this.synced)) {
      const [synced, live] = [path.join(this.synced, name), path.join(this.live, name)];
      if (!existsSync(live)) cpSync(synced, live, { recursive: true });
      if (statSync(synced).isDirectory()) continue;
      const [kept, written] = [readFileSync(synced), readFileSync(live)];
      if (kept.equals(written)) continue;
      for (let at = 0; at < Math.min(kept.length, written.length); at += SECTOR) {
        if (survives()) written.copy(kept, at, at, at + SECTOR);
      }
      for (const file of [synced, live]) writeFileSync(file, kept);
    }
  }

  remove(): void {
    rmSync(this.parent, { recursive: true, force: true });
  }
}
