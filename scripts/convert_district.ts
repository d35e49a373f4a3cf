import { convert_district } from '../tools/beatem_up/convert_district.ts';
import { read_notes, read_table } from '../tools/beatem_up/district_table.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { note, print_json, user_path } from '../tools/cli/index.ts';
import { show_path } from '../tools/paths.ts';
import { folders_of } from '../tools/project/folders.ts';

export default new NpmCommand(
  'convert:district',
  "Turns a brawler district's TypeScript table into a scene, and lists that in its campaign's manifest.",
)
  .argument('<TABLE>', 'The file, such as ts-src/modes/beatem_up/content/NAME/docks.ts.')
  .option('--campaign <ROUTE>', 'Whose district it is, if no manifest has its title.')
  .json_option()
  .action(async (given: string, options: JsonOption & { campaign?: string }) => {
    const file = user_path(given);
    const table = await read_table(file);
    const conversion = convert_district(folders_of(), table, read_notes(file, table), options.campaign);
    for (const written of conversion.written) console.log(`Wrote ${show_path(written)}`);
    for (const copy of conversion.saved_aside) note(`The scene that was replaced is saved as ${show_path(copy)}.`);
    console.log(`Now delete ${show_path(file)}, and its use in the campaign's class.`);
    if (options.json) print_json({ files: conversion.written.map(show_path) });
  });
