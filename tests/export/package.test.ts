import { isBuiltin } from 'node:module';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT, show_path } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';
import { PACKAGE } from './support.ts';

/** The files and the packages that `hoppys-arcade` can load. */
function follow_imports() {
  const files = new Set([path.join(ROOT, PACKAGE.bin['hoppys-arcade'])]);
  const packages = new Set<string>();
  for (const file of files) {
    const code = read_text(file).replaceAll(/^import type [^;]+;/gm, '');
    for (const { fileName: name } of ts.preProcessFile(code).importedFiles) {
      if (name.startsWith('.')) files.add(path.resolve(file, '..', name));
      else if (!isBuiltin(name)) packages.add(/^(@[^/]+\/)?[^/]+/.exec(name)![0]);
    }
  }
  return { files: [...files].map(show_path), packages: [...packages] };
}

test('the package holds every file that its command imports', () => {
  const is_packed = (file: string) => PACKAGE.files.some((entry: string) => `${file}/`.startsWith(`${entry}/`));
  expect(follow_imports().files.filter((file) => !is_packed(file))).toEqual([]);
});

test('the package depends on exactly what its command imports', () => {
  expect(follow_imports().packages.toSorted()).toEqual(Object.keys(PACKAGE.dependencies).toSorted());
});
