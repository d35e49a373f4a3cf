// Each campaign's list of actor sheets, and the cards of its Training. They are gathered from the groups that draw them,
// and from the makers' own files.
import { list_groups, load_group } from '../../tools/assets/groups.ts';
import {
  ACTOR_TEXTURE,
  type Clip,
  type Job,
  type SheetSpec,
  json_file,
  name_from_path,
  resource_path,
  sheet,
} from '../../tools/assets/index.ts';
import { NOT_ACTORS } from '../../ts-src/modes/beatem_up/view/actors/clip_names.ts';
import type { Point } from '../kit/geometry.ts';
import { at } from '../kit/svg.ts';

/** An enemy without its armour, and a boss's later phases. */
const NO_CARD = /_(bare|[2-9])$/;
/** A larger actor's cell is shrunk to fit it. */
const CARD_CELL: Point = [280, 160];

async function actor_jobs(actor_groups: RegExp, folder: string): Promise<Job[]> {
  const groups = list_groups().filter((name) => actor_groups.test(name));
  const jobs = (await Promise.all(groups.map((name) => load_group(name)))).flat();
  return jobs.filter(
    (job) => sheet_of(job)?.startsWith(folder) && !NOT_ACTORS.includes(name_from_path(sheet_of(job)!)),
  );
}

const sheet_of = (job: Job): string | undefined => job.outputs.find(({ path }) => path.endsWith('.tres'))?.path;

/** What the manifest says of each of the jobs' sheets in a folder. */
function entries(jobs: Job[], folder: string, marks = {}): Record<string, object> {
  const paths = jobs.flatMap((job) => sheet_of(job) ?? []).filter((path) => path.startsWith(folder));
  return Object.fromEntries(
    paths.toSorted().map((path) => [name_from_path(path), { path: resource_path(path), ...marks }]),
  );
}

function card_of({ cell, pivot, clips }: SheetSpec): Clip {
  const scale = Math.min(1, CARD_CELL[0] / cell[0], CARD_CELL[1] / cell[1]);
  const draw = (): string => {
    const drawing = (clips.idle ?? Object.values(clips)[0]).frames[0](false);
    return at(pivot[0] * scale, pivot[1] * scale, typeof drawing === 'string' ? drawing : drawing.svg, scale);
  };
  return { frames: [draw] };
}

async function pack_jobs(name: string, actor_groups: RegExp, folder: string, manifest: string): Promise<Job[]> {
  const jobs = await actor_jobs(actor_groups, folder);
  const added = await load_group('added');
  const props = entries(added, folder.replace(/actors\/$/, 'props/'));
  const foes = jobs.flatMap(({ sheet_spec }) => (sheet_spec && !NO_CARD.test(sheet_spec.path) ? sheet_spec : []));
  const cards = `${folder}cards`;
  const describe = (): object => ({
    sheets: { ...entries(jobs, folder), ...entries(added, folder, { added: true }) },
    props: Object.keys(props).length > 0 ? props : undefined,
    cards: foes.length > 0 ? resource_path(`${cards}.tres`) : undefined,
  });
  const clips = Object.fromEntries(foes.map((spec) => [name_from_path(spec.path), card_of(spec)]));
  const card_sheet = sheet({ path: cards, cell: CARD_CELL, pivot: [0, 0], texture: ACTOR_TEXTURE, clips });
  return [
    { ...json_file(manifest, describe), name },
    ...(foes.length > 0 ? [{ ...card_sheet, name: `${name}_cards` }] : []),
  ];
}

export const JOBS: Job[] = [
  ...(await pack_jobs(
    'code_city',
    /^(allies|bosses|enemies)$/,
    'code-city-brawl/actors/',
    'code-city-brawl/manifest.json',
  )),
  ...(await pack_jobs(
    'heroes_vs_villains',
    /^heroes_/,
    'heroes-vs-villains/actors/',
    'heroes-vs-villains/actors/manifest.json',
  )),
];
