// The slow half of a job: drawing and baking. It writes nothing, so any thread can do it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { checksum } from '../checksums.ts';
import { read_code } from './code.ts';
import type { Baked, Job } from './job.ts';

export interface Order {
  /** The digests of the recipes that the job's files are known to come from. */
  known_recipes: (string | undefined)[];
  /** The digest to use for a recipe that names no tool. */
  masters_digest?: string;
  /** The job's files, if they are as a bake left them, and so may be kept. */
  old_files?: string[];
}

export interface Made {
  recipe: string;
  /** Left out when the recipe is a known one. */
  contents?: Uint8Array[];
}

const tool_digests = new Map<string, Promise<string>>();

function tool_digest(url: string): Promise<string> {
  const digest = tool_digests.get(url) ?? read_code(fileURLToPath(url)).then((code) => code.digest);
  tool_digests.set(url, digest);
  return digest;
}

async function keep_or_replace(baked: Baked, old_files?: string[]): Promise<Uint8Array[]> {
  if (!baked.matches || !old_files) return baked.contents;
  const old = old_files.map((file) => readFileSync(file));
  return (await baked.matches(old)) ? old : baked.contents;
}

export async function make_job(job: Job, { known_recipes, masters_digest, old_files }: Order): Promise<Made> {
  const prepared = await job.prepare();
  const code = prepared.tool ? await tool_digest(prepared.tool) : masters_digest;
  const recipe = checksum([code, ...job.outputs.map(({ path }) => path), ...prepared.inputs.map(checksum)].join());
  if (known_recipes.includes(recipe)) return { recipe };
  return { recipe, contents: await keep_or_replace(await prepared.bake(), old_files) };
}
