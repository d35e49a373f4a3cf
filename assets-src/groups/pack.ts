// The list of actor sheets that the game reads. It is gathered from the groups that draw them.
import { list_groups, load_group } from '../../tools/assets/groups.ts';
import { type Job, json_file, name_from_path, resource_path } from '../../tools/assets/index.ts';

const ACTOR_GROUPS = new Set(['allies', 'bosses', 'enemies']);
const ACTOR_SHEET = /^code-city-brawl\/actors\/.*\.tres$/;

async function describe_pack(): Promise<object> {
  const groups = list_groups().filter((name) => ACTOR_GROUPS.has(name));
  const jobs = (await Promise.all(groups.map((name) => load_group(name)))).flat();
  const paths = jobs
    .flatMap((job) => job.outputs.map((output) => output.path))
    .filter((path) => ACTOR_SHEET.test(path));
  return {
    sheets: Object.fromEntries(paths.toSorted().map((path) => [name_from_path(path), { path: resource_path(path) }])),
  };
}

export const JOBS: Job[] = [json_file('code-city-brawl/manifest.json', describe_pack)];
