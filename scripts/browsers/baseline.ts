// Finds uses of web features that the oldest supported browsers lack. Types tell what a name refers to, which a linter
// that sees only syntax cannot, and MDN's compatibility data tells when each browser gained it.
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';
import ts from 'typescript';

const BASELINE = { safari: 17, firefox: 140 } as const;

/** Features that the app uses only where they exist, each with the reason why that holds. */
const EXEMPT = {
  'FileSystemFileHandle.createWritable': 'Only a browser that has it can choose a folder for backups.',
};

const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

function browsersLacking(feature: Identifier): string[] {
  return Object.entries(BASELINE).flatMap(([browser, oldest]) => {
    const statements = [feature.__compat?.support[browser as keyof typeof BASELINE] ?? []].flat();
    const isSupported = statements.some(
      ({ version_added: added, flags, prefix, alternative_name: otherName }) =>
        added && parseFloat(added.replace('≤', '')) <= oldest && !flags && !prefix && !otherName,
    );
    return isSupported || !statements.length ? [] : `${browser} ${oldest}`;
  });
}

/** By `Owner.member`. A global belongs to `Window`. */
function missingFeatures(): Map<string, string[]> {
  const owners = { ...data.api, ...data.javascript.builtins } as Record<string, Identifier>;
  const features = Object.entries(owners).flatMap(([owner, members]) => [
    [`Window.${owner}`, members] as const,
    ...Object.entries(members).map(
      ([name, member]) => [`${owner}.${name.replace('_static', '')}`, member as Identifier] as const,
    ),
  ]);
  return new Map(
    features
      .map(([key, feature]) => [key, browsersLacking(feature)] as const)
      .filter(([key, lacking]) => lacking.length && !(key in EXEMPT)),
  );
}

/** What MDN might call a type: its own name, and those of the types it extends. */
function typeNames(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(typeNames);
  const { symbol } = type;
  if (!symbol) return [];
  // The DOM's static members are declared as `declare var AbortSignal: { … }`.
  const holder = symbol.declarations?.[0]?.parent;
  const name = holder && ts.isVariableDeclaration(holder) ? holder.name.getText() : symbol.name;
  const bases = ((type as ts.TypeReference).target ?? type).getBaseTypes() ?? [];
  return [name.replace(/Constructor$|(?<=Iterator)Object$/, ''), ...bases.flatMap(typeNames)];
}

/** One line for each use, in the files that `runsInBrowser` picks. */
export function findUnsupported(program: ts.Program, runsInBrowser: (path: string) => boolean): string[] {
  const checker = program.getTypeChecker();
  const missing = missingFeatures();
  const suspectNames = new Set([...missing.keys()].map((key) => key.split('.')[1]));
  const membersOf = (value: ts.Node, member: string): string[] =>
    typeNames(checker.getTypeAtLocation(value)).map((owner) => `${owner}.${member}`);

  function featuresAt(node: ts.Node): string[] {
    if (ts.isForOfStatement(node) && node.awaitModifier) return membersOf(node.expression, '@@asyncIterator');
    if (ts.isYieldExpression(node) && node.asteriskToken) return membersOf(node.expression!, '@@asyncIterator');
    if (!ts.isIdentifier(node) || !suspectNames.has(node.text) || ts.isPartOfTypeNode(node)) return [];
    const symbol = checker.getSymbolAtLocation(node);
    const isBuiltIn = symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    // A member that is typed as optional cannot be used without testing for it.
    if (!symbol || !isBuiltIn || symbol.flags & ts.SymbolFlags.Optional) return [];
    const { parent } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    return isMember ? membersOf(parent.expression, node.text) : [`Window.${node.text}`];
  }

  const findings: string[] = [];
  function visit(node: ts.Node): void {
    const feature = featuresAt(node).find((key) => missing.has(key));
    if (feature) {
      const file = node.getSourceFile();
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      findings.push(`${file.fileName}:${line + 1}: ${feature} is missing in ${missing.get(feature)?.join(' and ')}`);
    }
    node.forEachChild(visit);
  }
  program
    .getSourceFiles()
    .filter(({ fileName }) => runsInBrowser(fileName))
    .forEach(visit);
  return findings;
}
