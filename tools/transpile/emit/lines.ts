// A script's statements as a tree of lines, each of which knows the source line that it came from.

export interface Line {
  text: string;
  source: number;
  /** The indented block after it. */
  body?: Line[];
  /** The line only makes a lambda, so it is safe to run early or needlessly. */
  is_inert?: boolean;
}

/** Starts a line of output and says which source line it came from, until `lay_out` takes the mark off. */
export function line_mark(line: number): string {
  return `\uE000${line}\uE001`;
}

export const LINE_MARKS = /\uE000(\d+)\uE001/g;

export const has_work = (lines: Line[]): boolean => lines.some((line) => !line.is_inert);

/** The index of the line by which every path has returned, judged as Godot's parser does. -1 if there is none. */
export function index_of_exit(lines: Line[]): number {
  const exits = (line: Line): boolean => index_of_exit(line.body ?? []) >= 0;
  let have_all_exited = false;
  return lines.findIndex((line) => {
    if (/^(el)?if /.test(line.text)) have_all_exited = (line.text.startsWith('if') || have_all_exited) && exits(line);
    if (line.text === 'else:') return have_all_exited && exits(line);
    if (line.text.startsWith('match ')) return line.body!.at(-1)?.text === '_:' && line.body!.every(exits);
    return /^return\b/.test(line.text);
  });
}

/** Godot refuses code after a `return`, which TypeScript allows. */
function without_dead_code(lines: Line[]): Line[] {
  const end = index_of_exit(lines) + 1;
  if (end === 0 || end === lines.length) return lines;
  const dead = lines.slice(end).filter((line) => !/^(break|continue)$/.test(line.text));
  const excuse = dead.slice(0, 1).map(({ source }) => ({ text: '@warning_ignore("unreachable_code")', source }));
  return [...lines.slice(0, end), ...excuse, ...dead];
}

const flattened = (lines: Line[]): Line[] => lines.flatMap((line) => [line, ...flattened(line.body ?? [])]);

/** Godot refuses a local that is never used, and a constant is unused once the build has folded it. */
export function excuse_unused_locals(body: Line[]): void {
  const lines = flattened(body);
  for (const [index, line] of lines.entries()) {
    const name = /^var ([a-z]\w*)/i.exec(line.text)?.[1];
    const use = new RegExp(`(?<![\\w."])${name}\\b`);
    if (name && !lines.slice(index + 1).some(({ text }) => use.test(text)))
      line.text = `@warning_ignore("unused_variable") ${line.text}`;
  }
}

export function render(lines: Line[], indent: string = ''): string {
  const texts = without_dead_code(lines).map(({ text, source, body }) => {
    const own = `${indent}${line_mark(source)}${text.replaceAll('\n', `\n${indent}`)}\n`;
    return body ? own + render(body.length > 0 ? body : [{ text: 'pass', source }], `${indent}\t`) : own;
  });
  return texts.join('');
}
