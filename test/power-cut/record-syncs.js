// Loaded into a server with --import. Keeps, in the folder SYNCED_COPY, only what the database has synced.
// The copy stands in for the disk, so nothing waits for the real one.
import fs from 'node:fs';
import path from 'node:path';

const live = path.join(process.env.BOOKDATE_DATA, 'database');
const startedAt = Date.now();

fs.fsyncSync = (descriptor) => {
  const name = path.relative(live, fs.readlinkSync(`/proc/self/fd/${descriptor}`));
  if (name.startsWith('..')) return;
  const [from, to] = [path.join(live, name), path.join(process.env.SYNCED_COPY, name)];
  if (fs.fstatSync(descriptor).isDirectory()) return recordNames(from, to);
  // Recovery syncs every file. At the start the copy was the same as the folder.
  if (fs.statSync(from).mtimeMs < startedAt && fs.existsSync(to)) return;
  // Like Postgres, this takes a sync of a new file to save its name too.
  fs.mkdirSync(path.dirname(to), { recursive: true });
  fs.copyFileSync(from, `${process.env.SYNCED_COPY}.draft`);
  fs.renameSync(`${process.env.SYNCED_COPY}.draft`, to);
};

/** A folder's sync saves which names it has, and nothing of their contents. */
function recordNames(from, to) {
  fs.mkdirSync(to, { recursive: true });
  const [now, before] = [new Set(fs.readdirSync(from)), new Set(fs.readdirSync(to))];
  for (const name of before) if (!now.has(name)) fs.rmSync(path.join(to, name), { recursive: true });
  for (const name of now) {
    if (before.has(name)) continue;
    if (fs.statSync(path.join(from, name)).isDirectory()) fs.mkdirSync(path.join(to, name));
    else fs.writeFileSync(path.join(to, name), '');
  }
}
