import { run_command, UserError } from '../tools/cli/index.ts';
import { has_display } from '../tools/godot/host.ts';
import { open_editor } from '../tools/workflow/editor.ts';

await run_command(
  {
    name: 'editor',
    summary: 'Opens the Godot editor, and rebuilds the scripts whenever their TypeScript changes, until it closes.',
    positionals: { usage: '[GODOT ARGUMENTS]' },
    passes_through: true,
  },
  ({ positionals }) => {
    if (!has_display()) throw new UserError('The editor needs a display: neither DISPLAY nor WAYLAND_DISPLAY is set.');
    return open_editor(positionals);
  },
);
