import type { Command } from 'commander';
export function addStudioCommand(_program: Command): void {}
