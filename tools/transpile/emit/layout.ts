// Puts the source's comments and blank lines back into a script, by the source line that each of its lines came from.
import { ts, type SourceFile } from 'ts-morph';
import type { Script } from '../records.ts';
import { LINE_MARKS } from './lines.ts';

interface Line {
  text: string;
  source: number;
}

interface Comment {
  lines: string[];
  source: number;
  column: number;
  is_trailing: boolean;
  /** Nothing but a closing bracket follows it. */
  ends_block: boolean;
}

const indent_of = (text: string): string => /^\s*/.exec(text)![0];

function comment_lines(text: string): string[] {
  if (text.startsWith('//')) return [`#${text.slice(2)}`];
  const lead = text.startsWith('/**') ? '##' : '#';
  const inner = text.replace(/^\/\*+|\*\/$/g, '').replace(/^[ \t]*\* ?/gm, '');
  return inner
    .trim()
    .split('\n')
    .map((line) => `${lead} ${line}`.trimEnd());
}

/** Interfaces and type aliases count as comments: they are all that tells a reader what a Dictionary holds. */
function find_comments(file: SourceFile): Comment[] {
  const text = file.getFullText();
  const found = new Map<number, Comment>();
  const add = (start: number, lines: string[], ends_block: boolean): void => {
    const { line, character } = file.compilerNode.getLineAndCharacterOfPosition(start);
    const is_trailing = text.slice(start - character, start).trim() !== '';
    found.set(start, { lines, source: line + 1, column: character, is_trailing, ends_block });
  };
  const visit = (node: ts.Node): void => {
    if (ts.isJSDoc(node)) return;
    const is_type = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    if (!is_type && !ts.isToken(node)) return node.getChildren().forEach(visit);
    const ranges = [ts.getTrailingCommentRanges(text, node.pos), ts.getLeadingCommentRanges(text, node.pos)];
    const is_end = /^[}\])]?$/.test(node.getText());
    for (const range of ranges.flatMap((some) => some ?? [])) {
      const lines = comment_lines(text.slice(range.pos, range.end));
      add(range.pos, is_type ? lines.map((line) => line.replace(/^##/, '#')) : lines, is_end);
    }
    if (is_type)
      add(
        node.getStart(),
        node
          .getText()
          .replace(/^export /, '')
          .split('\n')
          .map((line) => `# ${line}`.trimEnd()),
        false,
      );
  };
  visit(file.compilerNode);
  return [...found].toSorted(([first], [second]) => first - second).map(([, comment]) => comment);
}

function split_lines(code: string): Line[] {
  let source = 1;
  return code.split('\n').flatMap((marked) => {
    source = Number([...marked.matchAll(LINE_MARKS)][0]?.[1] ?? source);
    const text = marked.replace(LINE_MARKS, '').trimEnd();
    return text === '' ? [] : [{ text, source }];
  });
}

/** The code line that a comment belongs to, if any: the first from the nearest later source line. */
function line_after(code: Line[], source: number): Line | undefined {
  const later = code.filter((line) => line.source >= source);
  return later.reduce<Line | undefined>((best, line) => (best && best.source <= line.source ? best : line), undefined);
}

export function lay_out(marked_code: string, file: SourceFile): Script {
  const code = split_lines(marked_code);
  const source_lines = file.getFullText().split('\n');
  const before = new Map<Line | undefined, Line[]>();

  for (const comment of find_comments(file)) {
    const earlier = code.filter((line) => line.source <= comment.source);
    if (comment.is_trailing && earlier.length > 0) {
      const nearest = Math.max(...earlier.map((line) => line.source));
      const own = earlier.filter((line) => line.source === nearest);
      (own.findLast((line) => !/^\s*[}\])]|^\s*pass$/.test(line.text)) ?? own[0]).text +=
        `  ${comment.lines.join(' ')}`;
      continue;
    }
    let next = line_after(code, comment.source);
    let indent = indent_of(next?.text ?? '');
    if (comment.ends_block && earlier.length > 0) {
      const sibling = earlier.findLast((line) => indent_of(source_lines[line.source - 1]).length <= comment.column);
      const last = earlier.at(-1)!;
      const is_empty_block = last.text.trim() === 'pass';
      next = is_empty_block ? last : code[code.indexOf(last) + 1];
      indent = indent_of((is_empty_block ? last : (sibling ?? last)).text);
    }
    const lines = comment.lines.map((text) => ({ text: indent + text, source: comment.source }));
    before.set(next, [...(before.get(next) ?? []), ...lines]);
  }

  const all = [...code, undefined].flatMap((line) => [...(before.get(line) ?? []), ...(line ? [line] : [])]);
  const spaced = all.flatMap((line, index) => {
    const previous = all[index - 1];
    if (previous === undefined || previous.source === line.source) return [line];
    const follows_header = /^(extends|class_name) /.test(previous.text);
    const follows_blank = source_lines[line.source - 2]?.trim() === '' && line.source > previous.source;
    const ends_function = previous.text.startsWith('\t') && /^[^\s}\])]/.test(line.text);
    return follows_header || follows_blank || ends_function ? [{ text: '', source: line.source }, line] : [line];
  });
  return {
    text: spaced.map((line) => `${line.text}\n`).join(''),
    lines: spaced.map((line) => Math.max(line.source, 1)),
  };
}
