// Reads a district's table, as release 7d55fdc wrote them: a class with a static `DISTRICT`.
import { transform } from 'esbuild';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { ts } from 'ts-morph';
import { z } from 'zod';
import { describe_error, UserError } from '../cli/index.ts';
import { show_path } from '../paths.ts';
import { read_text } from '../text_file.ts';

const PLACED = z.object({ name: z.string(), x: z.number(), y: z.number(), drop: z.string().default('') });
const WAVE = z.object({ enemies: z.string().array(), at_once: z.int(), ally: z.string().default('') });
const ROOM = z.object({
  title: z.string(),
  waves: WAVE.array().default([]),
  hazards: z.string().array().default([]),
  props: PLACED.array().default([]),
  pickups: PLACED.array().default([]),
});
const TABLE = z.object({
  name: z.string().regex(/^[\w-]+$/, 'must be a plain file name'),
  title: z.string(),
  music: z.string(),
  boss: z.string(),
  par_seconds: z.int(),
  wind_speed: z.number().default(0),
  rooms: ROOM.array(),
});

export type DistrictTable = z.infer<typeof TABLE>;

/** A table's comments, which its scene keeps as descriptions. */
export interface TableNotes {
  district: string;
  /** One for each wave, room after room; or none, if the waves are not all written out. */
  waves: string[];
}

/** It is run, since a table may compute its rows. The release's classes extend the engine's `RefCounted`. */
export async function read_table(file: string): Promise<DistrictTable> {
  const module = { exports: {} as Record<string, { DISTRICT?: unknown } | undefined> };
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`There is no file ${show_path(file)}.`);
  const text = read_text(file);
  try {
    const { code } = await transform(text, { loader: 'ts', format: 'cjs' });
    new Function('module', 'require', 'RefCounted', code)(module, createRequire(file), Object);
  } catch (error) {
    throw new UserError(`${show_path(file)} cannot be run: ${describe_error(error).split('\n', 2).join(' ')}`);
  }
  const found = Object.values(module.exports).find((exported) => exported?.DISTRICT)?.DISTRICT;
  if (found === undefined) throw new UserError(`${show_path(file)} exports no class with a static DISTRICT.`);
  const { data, error } = TABLE.safeParse(found);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new UserError(`${show_path(file)}: ${z.core.toDotPath(['DISTRICT', ...path])}: ${message}`);
}

export function read_notes(file: string, table: DistrictTable): TableNotes {
  const source = ts.createSourceFile(file, read_text(file), ts.ScriptTarget.Latest, true);
  const comment_of = (node: ts.Node): string =>
    (ts.getLeadingCommentRanges(source.text, node.pos) ?? [])
      .flatMap(({ pos, end }) => source.text.slice(pos, end).split('\n'))
      .map((line) => line.replace(/^\s*(\/\/|\/\*+|\*(?!\/))|\*\/\s*$/g, '').trim())
      .filter((line) => line !== '')
      .join(' ');
  const waves: string[] = [];
  const visit = (node: ts.Node): void => {
    const is_list = ts.isArrayLiteralExpression(node) && ts.isPropertyAssignment(node.parent);
    if (is_list && node.parent.name.getText() === 'waves') waves.push(...node.elements.map(comment_of));
    else node.forEachChild(visit);
  };
  visit(source);
  const is_complete = waves.length === table.rooms.flatMap((room) => room.waves).length;
  return { district: comment_of(source.statements.at(-1)!), waves: is_complete ? waves : [] };
}
