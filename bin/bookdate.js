#!/usr/bin/env node
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';

// Node takes these flags neither from NODE_OPTIONS nor portably from a shebang.
// Given spare memory, V8 lets the heap quadruple between collections.
setFlagsFromString(`--heap-growing-percent=${process.env.DATABASE_URL ? 50 : 20}`);
// Optimising the embedded database on several threads at once leaves each of them holding memory.
setFlagsFromString('--wasm-num-compilation-tasks=1');
// Optimising one of its large functions takes tens of megabytes, so only those that run a great deal are worth it.
if (!process.env.DATABASE_URL) setFlagsFromString('--wasm-tiering-budget=500000000');

process.env.BOOKDATE_ROOT = path.dirname(import.meta.dirname);
process.env.NODE_ENV = 'production';
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('../dist/cli.mjs');
