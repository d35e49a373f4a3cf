// Refuses an import against the layout. A type-only import and a re-export count like any other import.
import { Node } from 'ts-morph';
import { layer_of, LAYERS, type Layer } from '../../project/layers.ts';
import { imported_source } from '../../project/sources.ts';
import type { Rule, Unit } from '../unit.ts';

const UNSHIPPED = ['tests', 'studio', 'editor'];
const LAYOUT =
  "core/, shell/ or stagecraft/, or to a mode's content/, rules/, bot/ or view/. Each of those may have subfolders";

/** Null for an import that the layout allows. */
function refusal(from: Layer, to: Layer): [cause: string, remedy: string] | null {
  if (from.imports === 'anything' || from.place === to.place) return null;
  if (to.mode !== '' && to.mode !== from.mode) {
    return from.mode === ''
      ? [`${from.place} depends on the mode ${to.mode}.`, 'Reach a mode through its manifest, which names its files.']
      : [
          `The mode ${from.mode} depends on the mode ${to.mode}.`,
          'Move what both modes need to core/, shell/ or stagecraft/.',
        ];
  }
  if (from.imports.includes(to.name)) return null;
  const cause = `${from.place} may not import ${to.place}`;
  if (to.name === 'unknown') return [`${cause}, which is not part of the layout.`, `Move that code to ${LAYOUT}.`];
  if (UNSHIPPED.includes(to.name)) {
    return [`${cause}, which exports leave out.`, `Move the code that the game needs out of ${to.place}.`];
  }
  const allowed = from.imports.map((name) => LAYERS[name].place.replace('/M/', `/${from.mode}/`));
  const limit = allowed.length === 0 ? 'imports no other folder' : `may import only ${allowed.join(', ')}`;
  return [`${cause}.`, `${from.place} ${limit}. Move the shared code to a folder that both may import.`];
}

function check_dependency(node: Node, unit: Unit, target: string): void {
  const found = refusal(layer_of(unit.source), layer_of(target));
  if (found) unit.refuse(node, ...found);
}

const imports: Rule = (node, unit) => {
  const parent = node.getParent();
  const is_module = Node.isImportDeclaration(parent) || Node.isExportDeclaration(parent);
  if (!Node.isStringLiteral(node) || !(is_module || Node.isImportTypeNode(parent?.getParent()))) return;
  const target = imported_source(unit.source, node.getLiteralText());
  if (node.getLiteralText().startsWith('.') && !target.startsWith('../')) return check_dependency(node, unit, target);
  unit.refuse(node, `${node.getText()} is outside ts-src/, so Godot cannot load it.`, 'Import only game code.');
};

/** Godot compiles whatever a script preloads, so a preload is an import too. */
const preloads: Rule = (node, unit) => {
  if (!Node.isCallExpression(node) || node.getExpression().getText() !== 'preload') return;
  const [file] = node.getArguments();
  const resource =
    Node.isStringLiteral(file) || Node.isNoSubstitutionTemplateLiteral(file) ? file.getLiteralText() : '';
  const target = /^res:\/\/((?:modes|tests|studio|editor)\/.+|.+\.gd)$/.exec(resource);
  if (target) check_dependency(node, unit, target[1]);
};

export const LAYERING_RULES = [imports, preloads];
