// Runs each benchmark in `bench/`, or those named, one after another: npm run bench -- picks search
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { setUpApp } from './set-up.mjs';

const available = readdirSync('bench').flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));
const flags = process.argv.slice(2).filter((argument) => argument.startsWith('--'));
const named = process.argv.slice(2).filter((argument) => !flags.includes(argument));
const unknown = named.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${available.join(', ')}.`);
  process.exit(1);
}

setUpApp();
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : available) {
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', `bench/${name}.ts`, ...flags], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
