// Reads the values of arguments that need more than `NpmCommand` checks.
import path from 'node:path';
import { UsageError } from './errors.ts';

/** An option's text as a whole number within limits. */
export function whole_number(flag: string, text: string, low: number, high: number): number {
  const amount = /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
  if (amount >= low && amount <= high) return amount;
  throw new UsageError(`${flag} must be a whole number from ${low} to ${high}, not "${text}".`);
}

/** A file argument as the user meant it: npm moves to the repository, and keeps where they were in `INIT_CWD`. */
export function user_path(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), file);
}
