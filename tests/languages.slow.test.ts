import { expect, test } from 'vitest';
import { list_suites, run_suite } from '../tools/godot/suites.ts';

/** One is written from right to left, and the other has its own capitals. */
const LOCALES = ['ar_EG', 'tr_TR'];
const SUITES = list_suites().filter((name) => /uitest$|^(touch|screen_shapes|phone_menus)$/.test(name));

// Godot takes the system's language from LANG only on Linux.
test.runIf(process.platform === 'linux').for(LOCALES.flatMap((locale) => SUITES.map((suite) => ({ suite, locale }))))(
  '$suite passes under the system language $locale',
  async ({ suite, locale }) => {
    const result = await run_suite(suite, { env: { LANG: `${locale}.UTF-8` } });
    expect(result.reasons, result.lines.join('\n')).toEqual([]);
  },
);
