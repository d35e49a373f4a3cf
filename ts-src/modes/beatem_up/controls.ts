import { type ControlRow } from '../../shell/input/control_row';

/** The rows of the controls card, in the menu and in a run. */
export const CONTROLS: ControlRow[] = [
  { action: 'move', caption: 'Move', icon: '' },
  { action: 'attack', caption: 'Attack', icon: 'attack', touch_caption: 'Hit' },
  { action: 'jump', caption: 'Jump', icon: 'jump' },
  { action: 'pickup', caption: 'Pick up', icon: 'pickup', touch_caption: 'Use' },
  { action: 'dodge', caption: 'Dodge', icon: 'dodge' },
  { action: 'special', caption: 'Special', icon: 'special', touch_caption: 'Super' },
];
