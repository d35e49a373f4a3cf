// Reads a module with everything that it imports, for a digest that is the same on every computer.
import path from 'node:path';
import { build, type Plugin } from 'esbuild';
import { checksum } from '../checksums.ts';
import { ROOT } from '../paths.ts';
import { read_text } from '../text_file.ts';

export interface Module {
  /** The files that it imports. */
  imports: string[];
  /** Whether it imports a package, a part of Node, or a path that is worked out at run time. */
  has_outside_imports: boolean;
}

export interface Code {
  /** Covers the code and the versions of its packages, but not comments, types, layout or unused exports. */
  digest: string;
  modules: Map<string, Module>;
}

type LockedPackages = Record<string, { version: string; dependencies?: object; optionalDependencies?: object }>;

const PACKAGE_NAME = /^(@[^/]+\/)?\w[^/]*/;

/** A templated import matches every file in its folder. The pattern is for names that do not end as code or JSON does. */
const SKIP_OTHER_FILES: Plugin = {
  name: 'skip-other-files',
  setup: (hooks) => hooks.onLoad({ filter: /([^sn]|[^jt]s|[^o]n)$/ }, () => ({ contents: '' })),
};

const is_outside = (specifier: string): boolean => PACKAGE_NAME.test(specifier) || specifier.includes('*');

/** The version of each named package, and of all that those depend on. */
function locked_versions(names: string[], root: string): string[] {
  const packages: LockedPackages = JSON.parse(read_text(path.join(root, 'package-lock.json'))).packages;
  const wanted = new Set(names);
  const versions: string[] = [];
  for (const name of wanted) {
    for (const folder of Object.keys(packages).filter((key) => key.endsWith(`node_modules/${name}`))) {
      const { version, dependencies, optionalDependencies } = packages[folder];
      versions.push(`${name}@${version}`);
      for (const needed of Object.keys({ ...dependencies, ...optionalDependencies })) wanted.add(needed);
    }
  }
  return versions.toSorted();
}

/** `root` holds the package-lock.json. */
export async function read_code(file: string, root = ROOT): Promise<Code> {
  const folder = path.dirname(file);
  const { outputFiles, metafile, warnings } = await build({
    entryPoints: [file],
    absWorkingDir: folder,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    legalComments: 'none',
    tsconfigRaw: {},
    plugins: [SKIP_OTHER_FILES],
    metafile: true,
    write: false,
    logLevel: 'silent',
    logOverride: { 'unsupported-dynamic-import': 'warning' },
  });
  const computed = warnings
    .filter(({ id }) => id === 'unsupported-dynamic-import')
    .map(({ location }) => location?.file);
  const modules = Object.entries(metafile.inputs).map(([name, { imports }]): [string, Module] => [
    path.resolve(folder, name),
    {
      imports: imports.filter(({ external }) => !external).map((imported) => path.resolve(folder, imported.path)),
      has_outside_imports:
        imports.some((imported) => imported.external && is_outside(imported.path)) || computed.includes(name),
    },
  ]);
  const packages = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .map((imported) => PACKAGE_NAME.exec(imported.path)?.[0] ?? '');
  return { digest: checksum(outputFiles[0].text + locked_versions(packages, root).join()), modules: new Map(modules) };
}
