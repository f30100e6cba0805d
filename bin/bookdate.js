#!/usr/bin/env node
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';

// Node takes these flags neither from NODE_OPTIONS nor portably from a shebang.
// Given spare memory, V8 lets the heap quadruple between collections.
setFlagsFromString(`--heap-growing-percent=${process.env.DATABASE_URL ? 50 : 20}`);
// Each thread that optimises WebAssembly keeps tens of megabytes. For the embedded database that is 100 MB in all,
// to gain about a tenth in speed, so it goes without.
setFlagsFromString(
  process.env.DATABASE_URL ? '--wasm-num-compilation-tasks=1' : '--no-wasm-tier-up --no-wasm-dynamic-tiering',
);

process.env.BOOKDATE_ROOT = path.dirname(import.meta.dirname);
process.env.NODE_ENV = 'production';
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('../dist/cli.mjs');
