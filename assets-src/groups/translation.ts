// The template that a translator starts from.
import { type Job, text_file } from '../../tools/assets/index.ts';
import { game_template } from '../../tools/translation/template.ts';

export const JOBS: Job[] = [text_file('translation/arcade.pot', game_template)];
