// The lists of actor sheets that the game reads, one a campaign. Each is gathered from the groups that draw them.
import { list_groups, load_group } from '../../tools/assets/groups.ts';
import { type Job, json_file, name_from_path, resource_path } from '../../tools/assets/index.ts';

/** Sheets that a view opens by their path. */
const NOT_ACTORS = new Set(['items', 'projectiles', 'props']);

async function describe_pack(actor_groups: RegExp, folder: string): Promise<object> {
  const groups = list_groups().filter((name) => actor_groups.test(name));
  const jobs = (await Promise.all(groups.map((name) => load_group(name)))).flat();
  const paths = jobs
    .flatMap((job) => job.outputs.map((output) => output.path))
    .filter((path) => path.startsWith(folder) && path.endsWith('.tres') && !NOT_ACTORS.has(name_from_path(path)));
  return {
    sheets: Object.fromEntries(paths.toSorted().map((path) => [name_from_path(path), { path: resource_path(path) }])),
  };
}

export const JOBS: Job[] = [
  {
    ...json_file('code-city-brawl/manifest.json', () =>
      describe_pack(/^(allies|bosses|enemies)$/, 'code-city-brawl/actors/'),
    ),
    name: 'code_city',
  },
  {
    ...json_file('heroes-vs-villains/actors/manifest.json', () =>
      describe_pack(/^heroes_/, 'heroes-vs-villains/actors/'),
    ),
    name: 'heroes_vs_villains',
  },
];
