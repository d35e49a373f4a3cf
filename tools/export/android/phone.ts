import { UserError } from '../../cli/index.ts';
import { run_program } from '../programs.ts';

/** The serial number of the one phone to install on. */
export function choose_phone(adb: string, env: NodeJS.ProcessEnv): string {
  const listing = run_program([adb, 'devices']);
  if (!listing.succeeded) throw new UserError(`adb could not list the phones.\n${listing.output}`);
  const wanted = env.ANDROID_SERIAL?.trim();
  const phones = [...listing.output.matchAll(/^(\S+)\t(.+)$/gm)]
    .map(([, serial, state]) => ({ serial, state: state.trim() }))
    .filter(({ serial }) => !wanted || serial === wanted);
  if (phones.length === 0) {
    const lack = wanted ? `The phone ${wanted} (from ANDROID_SERIAL) is not connected` : 'No phone is connected';
    throw new UserError(`${lack}. Plug it in, with USB debugging on in its developer options.`);
  }
  if (phones.length > 1) {
    throw new UserError(`Set ANDROID_SERIAL to one of these phones: ${phones.map(({ serial }) => serial).join(', ')}.`);
  }
  const [{ serial, state }] = phones;
  if (state === 'device') return serial;
  throw new UserError(
    `adb says of the phone ${serial}: ${state}. Unlock it, plug it in again and allow USB debugging.`,
  );
}

export function install_on_phone(adb: string, serial: string, apk: string): void {
  const run = run_program([adb, '-s', serial, 'install', '-r', apk]);
  if (run.succeeded && /^Success/m.test(run.output)) return;
  const remedy = run.output.includes('INSTALL_FAILED_UPDATE_INCOMPATIBLE')
    ? '\nThe game on the phone was signed with another key. To keep its saves, sign with that key (see ' +
      'docs/make/exporting.md). Otherwise uninstall it first.'
    : '';
  throw new UserError(`${apk} was built, but could not be installed.\n${run.output}${remedy}`);
}
