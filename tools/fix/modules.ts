// A class that was only a bag of constants is now a module, which is imported whole under the same name.
import { ts } from 'ts-morph';
import { member, type Code } from './code.ts';
import type { Rewriter } from './rewriter.ts';
import { some_node } from './syntax.ts';

export function rewrite_import(node: ts.Node, out: Rewriter): Code | undefined {
  if (!ts.isImportDeclaration(node)) return undefined;
  const bindings = node.importClause?.namedBindings;
  const source = out.types.checker.getSymbolAtLocation(node.moduleSpecifier);
  if (!bindings || !ts.isNamedImports(bindings) || !source?.exports) return undefined;
  const exported = new Set(out.types.checker.getExportsOfModule(source).map(({ name }) => name));
  const reads_export = (name: string): boolean =>
    some_node(
      node.getSourceFile(),
      (use) => ts.isPropertyAccessExpression(use) && use.expression.getText() === name && exported.has(use.name.text),
    );
  const bag = bindings.elements.find(
    ({ name, propertyName = name }) => !exported.has(propertyName.text) && reads_export(name.text),
  );
  if (bag === undefined) return undefined;
  const from = `from ${node.moduleSpecifier.getText()};`;
  const others = bindings.elements.filter((item) => item !== bag).map((item) => item.getText());
  return member(
    `import * as ${bag.name.text} ${from}${others.length > 0 ? `\nimport { ${others.join(', ')} } ${from}` : ''}`,
  );
}
