// Reads the kinds' options.
import { UsageError } from '../cli/errors.ts';
import type { KindOptions } from './kind.ts';

export const STYLE_OPTION = { '--style <pixel|smooth>': 'Whether it is pixel art. Default: worked out.' };

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;

function refuse(name: string, options: KindOptions, wanted: string): never {
  const flag = name.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  throw new UsageError(`--${flag} must be ${wanted}, not "${options[name]}".`);
}

export function choice_option<Choice extends string>(
  options: KindOptions,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  if (options[name] === undefined) return undefined;
  const given = String(options[name]).toLowerCase();
  return choices.find((choice) => choice === given) ?? refuse(name, options, choices.join(' or '));
}

export function number_option(options: KindOptions, name: string, low: number, high: number): number | undefined {
  if (options[name] === undefined) return undefined;
  const amount = Number(options[name]);
  return amount >= low && amount <= high ? amount : refuse(name, options, `a number from ${low} to ${high}`);
}

/** Two numbers, as in `32x48` or `16,47`. */
export function pair_option(
  options: KindOptions,
  name: string,
  example: string,
  is_allowed: (amount: number) => boolean,
): [number, number] | undefined {
  if (options[name] === undefined) return undefined;
  const pair = new RegExp(`^${NUMBER} *[x×,] *${NUMBER}$`, 'i').exec(String(options[name]))?.slice(1).map(Number);
  return pair?.every(is_allowed) ? [pair[0], pair[1]] : refuse(name, options, `in pixels, such as ${example}`);
}
