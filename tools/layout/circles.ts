// Finds folders that import each other in a circle.
import path from 'node:path';

/** One file's import of another. Both are paths from one folder, with forward slashes. */
export interface Import {
  file: string;
  line: number;
  target: string;
}

/** A relative path in an `import`, an `export ... from` or an `import()`. */
const IMPORT = /(?:^(?:import|export)\b[^'"`;=(]*?|\bimport\(\s*)['"](\.\.?\/[^'"\n]*)['"]/gm;

export const line_at = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** Reads the text without the compiler, which a build with nothing to convert does not load. */
export function imports_in(file: string, text: string): Import[] {
  return [...text.matchAll(IMPORT)].map((match) => ({
    file,
    line: line_at(text, match.index + match[0].length),
    target: path.posix.join(path.posix.dirname(file), match[1]),
  }));
}

/**
 * The shortest circle through each folder that is in one, without repeats. A circle is one import for each of its
 * steps. `folder_of` gives undefined for a file that does not count.
 */
export function find_circles(imports: Import[], folder_of: (file: string) => string | undefined): Import[][] {
  const steps = new Map<string, Map<string, Import>>();
  for (const item of imports) {
    const [from, to] = [folder_of(item.file), folder_of(item.target)];
    if (from === undefined || to === undefined || from === to) continue;
    const targets = steps.get(from) ?? new Map<string, Import>();
    if (!targets.has(to)) steps.set(from, targets.set(to, item));
  }
  const circles = new Map<string, Import[]>();
  for (const start of steps.keys()) {
    const circle = shortest_circle(start, steps);
    const folders = circle
      .map(({ file }) => folder_of(file))
      .toSorted()
      .join();
    if (circle.length > 0 && !circles.has(folders)) circles.set(folders, circle);
  }
  return [...circles.values()];
}

/** A breadth-first search. Empty if no imports lead back to `start`. */
function shortest_circle(start: string, steps: Map<string, Map<string, Import>>): Import[] {
  const paths = new Map<string, Import[]>([[start, []]]);
  for (const [folder, so_far] of paths) {
    for (const [next, item] of steps.get(folder) ?? []) {
      if (next === start) return [...so_far, item];
      if (!paths.has(next)) paths.set(next, [...so_far, item]);
    }
  }
  return [];
}
