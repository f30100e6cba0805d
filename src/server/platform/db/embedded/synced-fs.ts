import fs from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncToDisk } from '@/server/platform/config/disk';

interface Stream {
  node: { isFolder: boolean };
  nfd: number;
}

/** The part of Emscripten's file system for Node that the hook uses. */
interface EmscriptenFS {
  stream_ops: { fsync?: (stream: Stream) => number };
  realPath(node: Stream['node']): string;
  /** Hands Node's error to Postgres as an `errno`. */
  tryFSOperation(operation: () => void): void;
}

/** PGlite's own file system ignores `fsync`. This one waits for the disk, and `open.test.ts` counts that it does. */
export class SyncedFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts: options } = await super.init(...parameters);
    options.preRun?.push((module) => addFsync(module.NODEFS as unknown as EmscriptenFS));
    return { emscriptenOpts: options };
  }
}

function addFsync(files: EmscriptenFS): void {
  files.stream_ops.fsync = ({ node, nfd }) => {
    files.tryFSOperation(() => (node.isFolder ? syncToDisk(files.realPath(node)) : fs.fsyncSync(nfd)));
    return 0;
  };
}
