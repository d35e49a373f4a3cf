import { add_asset } from '../tools/added/add.ts';
import { is_plain_name } from '../tools/added/names.ts';
import type { KindOptions } from '../tools/added/kind.ts';
import { KINDS } from '../tools/added/kinds.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { UsageError, print_json, user_path } from '../tools/cli/index.ts';
import { show_path } from '../tools/paths.ts';
import type { BrawlCampaign } from '../ts-src/modes/beatem_up/content/campaign.ts';

type Options = KindOptions & JsonOption & { campaign?: string };

const USUAL_CAMPAIGN = 'code_city_brawl';
const KIND_OPTIONS = Object.fromEntries(Object.values(KINDS).flatMap((kind) => Object.entries(kind.options)));

const kinds_with = (flags: string): string[] => Object.keys(KINDS).filter((name) => flags in KINDS[name].options);

const command = new NpmCommand(
  'assets:add',
  'Copies your own file into assets-src/added/ as the master of NAME, new or in place of ours, and bakes it.',
)
  .argument('<KIND>')
  .argument('<NAME>')
  .argument('<FILE>')
  .option('--campaign <ROUTE>', `The brawler campaign that it is for. Default: ${USUAL_CAMPAIGN}.`);
for (const [flags, description] of Object.entries(KIND_OPTIONS)) {
  command.option(flags, `${kinds_with(flags).join(', ')}: ${description}`);
}

export default command
  .json_option()
  .notes(['Kinds:', ...Object.entries(KINDS).map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`)].join('\n'))
  .action(async (kind: string, name: string, file: string, options: Options) => {
    check_arguments(kind, name, options);
    const campaign = await find_campaign(options.campaign ?? USUAL_CAMPAIGN);
    const { EFFECTS } = await import('../assets-src/sounds/effects.ts');
    const { TRACKS } = await import('../assets-src/music/tracks.ts');
    const existing = { campaign, effects: EFFECTS, tracks: Object.keys(TRACKS) };
    const { master, files, notes } = await add_asset({ kind, name, existing, file: user_path(file), options });
    console.log(`The master is ${show_path(master)}/`);
    for (const baked of files) console.log(`Baked ${show_path(baked)}`);
    for (const line of notes) console.log(line);
    if (options.json) print_json({ files: files.map(show_path), master: show_path(master), notes });
  });

function check_arguments(kind: string, name: string, options: Options): void {
  if (!Object.hasOwn(KINDS, kind)) {
    throw new UsageError(`KIND must be one of ${Object.keys(KINDS).join(', ')}, not "${kind}".`);
  }
  if (!is_plain_name(name)) {
    const rule = 'up to 64 small letters, digits and _ that start with a letter, and no name that Windows reserves';
    throw new UsageError(`NAME must be a plain name such as cave_bat, not "${name}": ${rule}.`);
  }
  for (const option of command.options) {
    const is_foreign = option.flags in KIND_OPTIONS && !(option.flags in KINDS[kind].options);
    if (is_foreign && options[option.attributeName()] !== undefined) {
      throw new UsageError(`${option.long} is for ${kinds_with(option.flags).join(' and ')}, not for ${kind}.`);
    }
  }
}

async function find_campaign(route: string): Promise<BrawlCampaign> {
  const { CAMPAIGN_ROUTES, read_campaign } = await import('../tools/beatem_up/campaigns.ts');
  if (CAMPAIGN_ROUTES.includes(route)) return read_campaign(route);
  throw new UsageError(`--campaign must be one of ${CAMPAIGN_ROUTES.join(', ')}, not "${route}".`);
}
