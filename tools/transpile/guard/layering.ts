import { Node } from 'ts-morph';
import { layer_of } from '../layers.ts';
import { imported_source } from '../outline.ts';
import type { Rule, Unit } from '../unit.ts';

/** What each layer may import besides itself and `core`. Suites and the studio may import anything. */
const MAY_IMPORT: Record<string, string[]> = {
  rules: ['content'],
  bot: ['rules', 'content'],
  simulation: ['bot', 'rules', 'content'],
  view: ['rules', 'content', 'shell', 'stagecraft'],
  game: ['simulation', 'view', 'bot', 'rules', 'content', 'shell', 'stagecraft'],
  shell: ['stagecraft'],
};

function check_dependency(node: Node, unit: Unit, target: string): void {
  const [from, to] = [layer_of(unit.source), layer_of(target)];
  if (from.name === 'tests' || from.name === 'studio') return;
  if (to.mode !== '' && to.mode !== from.mode) {
    const remedy =
      from.mode === ''
        ? "Reach a mode through its manifest, which names the mode's scene by path."
        : 'Move what both modes need to core/ or shell/.';
    unit.refuse(node, `${from.mode || from.name} depends on the mode ${to.mode}.`, remedy);
  } else if (![from.name, 'core', ...(MAY_IMPORT[from.name] ?? [])].includes(to.name)) {
    const remedy =
      'A view or a bot may import rules, rules may import content, and all may import core. Move what is shared down.';
    unit.refuse(node, `${from.name} may not import ${to.name}.`, remedy);
  }
}

const imports: Rule = (node, unit) => {
  const parent = node.getParent();
  const is_module = Node.isImportDeclaration(parent) || Node.isExportDeclaration(parent);
  if (!Node.isStringLiteral(node) || !(is_module || Node.isImportTypeNode(parent?.getParent()))) return;
  const target = imported_source(unit.source, node.getLiteralText());
  if (node.getLiteralText().startsWith('.') && !target.startsWith('../')) return check_dependency(node, unit, target);
  unit.refuse(node, `${node.getText()} is outside ts-src/, so Godot cannot load it.`, 'Import only game code.');
};

/** Godot compiles whatever a script preloads, so that is an import too. */
const preloads: Rule = (node, unit) => {
  if (!Node.isCallExpression(node) || node.getExpression().getText() !== 'preload') return;
  const [file] = node.getArguments();
  const target = Node.isStringLiteral(file) ? /^res:\/\/(modes\/.+|.+\.gd)$/.exec(file.getLiteralText()) : null;
  if (target) check_dependency(node, unit, target[1]);
};

export const LAYERING_RULES = [imports, preloads];
