import { InvalidArgumentError } from 'commander';

/** Reads an option's value. */
export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from 1 to ${most}.`);
  };
}
