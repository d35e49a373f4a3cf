// Finds the words for players in a game source. Ids are in lower case there, so a capital marks the rest.
import { ts } from 'ts-morph';

/** As in Godot's own extractor, a comment with this word keeps what follows it out of the template. */
const OPT_OUT = 'NO_TRANSLATE';
/** Their arguments are for the engine or the terminal. */
const UNSEEN_CALLS = new Set(['get_node', 'find_children', 'get_environment', 'print', 'printerr', 'push_error']);
const UNSEEN_PROPERTIES = new Set(['bus', 'theme_type_variation']);
const TRANSLATING_CALLS = new Set(['tr', 'translate']);
const STARTS_AS_WORDS = /^[A-Z][^,]/;

const last_name = (node: ts.Node): string => (ts.isPropertyAccessExpression(node) ? node.name.text : node.getText());

const is_call_to = (node: ts.Node, names: Set<string>): boolean =>
  ts.isCallExpression(node) && names.has(last_name(node.expression));

function is_unseen(node: ts.Node): boolean {
  const comments = node.getFullText().slice(0, node.getLeadingTriviaWidth());
  if (!ts.isSourceFile(node) && comments.includes(OPT_OUT)) return true;
  return is_call_to(node, UNSEEN_CALLS) || (ts.isBinaryExpression(node) && UNSEEN_PROPERTIES.has(last_name(node.left)));
}

export function source_strings(source: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (is_unseen(node)) return;
    if (ts.isStringLiteralLike(node) && (STARTS_AS_WORDS.test(node.text) || is_call_to(node.parent, TRANSLATING_CALLS)))
      found.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return found;
}
