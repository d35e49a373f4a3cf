import { expect, test } from 'vitest';
import { list_suites, run_suites } from '../tools/godot/suites.ts';

/** One is written from right to left, and the other has its own capitals. */
const LOCALES = ['ar_EG', 'tr_TR'];
const SUITES = list_suites().filter((name) => /uitest$|^(touch|screen_shapes|phone_menus)$/.test(name));

// Godot takes the system's language from LANG only on Linux.
test.runIf(process.platform === 'linux').for(LOCALES)('the UI suites pass under the language %s', async (locale) => {
  const { failing } = await run_suites(SUITES, { env: { LANG: `${locale}.UTF-8` }, lanes: 1 });
  expect(failing).toEqual([]);
});
