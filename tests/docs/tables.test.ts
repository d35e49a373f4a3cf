import { expect, test } from 'vitest';
import { load_campaign } from '../../tools/beatem_up/campaigns.ts';
import { GAME_ARGUMENTS_HELP } from '../../tools/godot/game_arguments.ts';
import { GameArguments } from '../../ts-src/core/launch/game_arguments.ts';
import { code_spans, tables_of } from './manual.ts';

const BRAWLER_PAGE = 'docs/play/brawler.md';
/** In the page's order. Only the page's rows are checked, so new content needs no row there. */
const CAMPAIGNS = [load_campaign('code_city_brawl'), load_campaign('heroes_vs_villains')].map((campaign, index) => ({
  campaign,
  index,
}));

/** Such as `--seed=`, `--host[=` or `--help`: the name, and whether it takes a value. */
const forms_of = (usages: string[]): string[] => usages.map((usage) => /^[\w-]+\[?=?/.exec(usage)![0]).toSorted();

test("the table of game arguments, and npm start's help, list exactly those that the game takes", () => {
  const [rows] = tables_of('docs/code/commands.md', 'Argument');
  const taken = forms_of(GameArguments.USAGE);
  expect(forms_of(rows.flatMap(([argument]) => code_spans(argument)))).toEqual(taken);
  expect(forms_of([...GAME_ARGUMENTS_HELP.match(/(?<=^ {2})--\S+/gm)!, '--help'])).toEqual(taken);
});

test.each(CAMPAIGNS)('each enemy that the manual lists for $campaign.title has that HP', ({ campaign, index }) => {
  const listed = tables_of(BRAWLER_PAGE, 'Enemy')[index].map((row) => row.slice(0, 2).join(' | '));
  const actual = campaign.enemies.map(({ title, hp }) => [title, hp].join(' | '));
  expect(listed).not.toEqual([]);
  expect(
    listed.filter((row) => !actual.includes(row)),
    `The rows to update in ${BRAWLER_PAGE}`,
  ).toEqual([]);
});

test.each(CAMPAIGNS)(
  'each weapon that the manual lists for $campaign.title has those numbers',
  ({ campaign, index }) => {
    const listed = tables_of(BRAWLER_PAGE, 'Weapon')[index].map((row) => row.slice(0, 4).join(' | '));
    const actual = campaign.weapons.map(({ title, is_guard, damage, finisher_damage, durability }) =>
      [title, ...(is_guard ? ['Unarmed', 'Unarmed'] : [damage, finisher_damage]), durability].join(' | '),
    );
    expect(listed).not.toEqual([]);
    expect(
      listed.filter((row) => !actual.includes(row)),
      `The rows to update in ${BRAWLER_PAGE}`,
    ).toEqual([]);
  },
);
