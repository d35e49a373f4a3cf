import fs from 'node:fs';
import path from 'node:path';
import { $ } from 'zx';

const DEFAULT_MIRROR = 'http://deb.debian.org/debian/';
export const DEBIAN_KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

/**
 * Downloads packages with all they depend on, and gives the `.deb` files. apt checks their signatures, but keeps its
 * lists and state in `folder`: it needs no root and no earlier `apt-get update`, and leaves the system as it is.
 */
export async function download_packages(
  suite: string,
  architecture: string,
  packages: string[],
  folder: string,
): Promise<string[]> {
  const archives = path.join(folder, 'cache', 'archives');
  const sources = path.join(folder, 'sources.list');
  const status = path.join(folder, 'status');
  fs.mkdirSync(path.join(folder, 'lists', 'partial'), { recursive: true });
  fs.mkdirSync(path.join(archives, 'partial'), { recursive: true });
  fs.writeFileSync(status, '');
  fs.writeFileSync(sources, `deb [signed-by=${DEBIAN_KEYRING}] ${await find_mirror()} ${suite} main\n`);
  // Read after the system's own configuration, whose proxy stays but whose hooks would work on the system's folders.
  const config = path.join(folder, 'apt.conf');
  const lines = [
    `Dir::Etc::sourcelist "${sources}";`,
    'Dir::Etc::sourceparts "/dev/null";',
    `Dir::State "${folder}";`,
    `Dir::State::status "${status}";`,
    `Dir::State::lists "${path.join(folder, 'lists')}";`,
    `Dir::Cache "${path.join(folder, 'cache')}";`,
    `Dir::Cache::archives "${archives}";`,
    `APT::Architecture "${architecture}";`,
    '#clear APT::Architectures;',
    `APT::Architectures { "${architecture}"; };`,
    'Acquire::Retries "3";',
    'Acquire::Languages "none";',
    'APT::Update::Error-Mode "any";',
    ...['Pre-Invoke', 'Post-Invoke', 'Post-Invoke-Success'].map((hook) => `#clear APT::Update::${hook};`),
  ];
  fs.writeFileSync(config, `${lines.join('\n')}\n`);

  await $`apt-get -qq --config-file ${config} update`.quiet();
  await $`apt-get -qq --config-file ${config} install -y --download-only --no-install-recommends ${packages}`.quiet();
  const debs = fs.readdirSync(archives).filter((name) => name.endsWith('.deb'));
  return debs.map((name) => path.join(archives, name));
}

/** The mirror that the system already uses. */
async function find_mirror(): Promise<string> {
  const listed = await $`apt-get indextargets --no-release-info --format '$(REPO_URI)'`.quiet().nothrow();
  return listed.lines().find((address) => address.endsWith('/debian/')) ?? DEFAULT_MIRROR;
}
