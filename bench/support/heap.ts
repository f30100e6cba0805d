import type { CDPSession } from '@playwright/test';

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The bytes that a page's scripts hold, apart from the code that V8 goes on compiling as it grows hot. */
export async function heapOf(tools: CDPSession): Promise<{ data: number; code: number }> {
  let text = '';
  const append = ({ chunk }: { chunk: string }): string => (text += chunk);
  tools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await tools.send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', append);

  const { snapshot, nodes } = JSON.parse(text) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { data: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[0][nodes[at + fields.indexOf('type')]!];
    // Native nodes are the browser's own, such as the debugger's log of requests.
    if (type !== 'native') bytes[type === 'code' ? 'code' : 'data'] += nodes[at + fields.indexOf('self_size')]!;
  }
  return bytes;
}
