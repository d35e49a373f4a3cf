import type { Baked, Recipe } from './job.ts';

/** Sines and powers differ between platforms in about the 16th digit. */
const DECIMALS = 9;
const LONG_NUMBER = /-?\b\d+(?:\.\d{10,}(?:e-\d+)?|(?:\.\d+)?e-\d\d+)\b/g;

/**
 * A recipe that bakes plain data. `bake` is given nothing else, so the plan and the code of the module at the URL
 * `tool` decide the result.
 */
export function planned<Plan>(tool: string, plan: Plan, bake: (plan: Plan) => Promise<Baked>): Recipe {
  const text = JSON.stringify(plan).replaceAll(LONG_NUMBER, (number) => `${Number(Number(number).toFixed(DECIMALS))}`);
  return { tool, inputs: [text], bake: () => bake(plan) };
}
