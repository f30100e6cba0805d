#!/usr/bin/env node
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';

// Given spare memory, V8 lets the heap quadruple between collections, on top of what the embedded database needs.
// Over 2,900 swipes on 12,000 books the peak is 630 MB with this and 800 MB without, at the same speed. Node takes the
// flag neither from NODE_OPTIONS nor portably from a shebang.
if (!process.env.DATABASE_URL) setFlagsFromString('--heap-growing-percent=50');

process.env.BOOKDATE_ROOT = path.dirname(import.meta.dirname);
process.env.NODE_ENV = 'production';
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('../dist/cli.mjs');
