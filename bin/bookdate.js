#!/usr/bin/env node
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';

// Given spare memory, V8 lets the heap quadruple between collections.
setFlagsFromString('--heap-growing-percent=50');
// By default it spends seconds optimising parts of Postgres that run only at the start.
setFlagsFromString('--wasm-tiering-budget=40000000');

process.env.BOOKDATE_ROOT = path.dirname(import.meta.dirname);
process.env.NODE_ENV = 'production';
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('../dist/cli.mjs');
