import { NpmCommand } from '../tools/cli/command.ts';
import { UserError } from '../tools/cli/index.ts';
import { has_display } from '../tools/godot/host.ts';
import { open_editor } from '../tools/workflow/editor.ts';

export default new NpmCommand(
  'editor',
  'Opens the Godot editor, and rebuilds the scripts whenever their TypeScript changes, until it closes.',
)
  .pass_through('GODOT ARGUMENTS')
  .action((args: string[]) => {
    if (!has_display()) throw new UserError('The editor needs a display: neither DISPLAY nor WAYLAND_DISPLAY is set.');
    return open_editor(args);
  });
