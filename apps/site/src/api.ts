import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Application, Converter, type DeclarationReflection, type TypeDocOptions } from 'typedoc';

/** By its source file, the name under which each public entry point is imported. */
function entriesIn(root: string): Map<string, string> {
  const entries = readdirSync(join(root, 'packages')).flatMap((folder) => {
    const manifest = JSON.parse(
      readFileSync(join(root, 'packages', folder, 'package.json'), 'utf8'),
    );
    const exports: Record<string, Record<string, string>> = manifest.exports ?? {};
    return Object.entries(exports).flatMap(([subpath, { '@arrow-exodus/source': source }]) =>
      source && subpath !== './internal'
        ? [[join(root, 'packages', folder, source), posix.join(manifest.name, subpath)] as const]
        : [],
    );
  });
  return new Map(entries);
}

/** Writes one Markdown page for each entry point, from its doc comments, and returns their links. */
export async function writeApiReference(root: string, out: string) {
  const entries = entriesIn(root);
  const tsconfig = join(out, '../tsconfig.api.json');
  const compilerOptions = { lib: ['ES2023', 'DOM'] };
  const base = join(root, 'tooling/config/tsconfig.base.json');
  writeFileSync(
    tsconfig,
    JSON.stringify({ extends: base, compilerOptions, files: [...entries.keys()] }),
  );
  const app = await Application.bootstrapWithPlugins({
    name: 'API reference',
    entryPoints: [...entries.keys()].map((file) => file.replaceAll('\\', '/')),
    tsconfig,
    out,
    plugin: ['typedoc-plugin-markdown'],
    router: 'module',
    readme: 'none',
    entryFileName: 'index.md',
    excludeScopesInPaths: true,
    excludeExternals: true,
    excludePrivate: true,
    excludeProtected: true,
    disableSources: true,
    skipErrorChecking: true,
    sanitizeComments: true,
    hideBreadcrumbs: true,
    hidePageHeader: true,
    useCodeBlocks: true,
    parametersFormat: 'table',
    interfacePropertiesFormat: 'table',
    classPropertiesFormat: 'table',
    typeDeclarationFormat: 'table',
    tableColumnSettings: { hideInherited: true, hideOverrides: true, hideModifiers: true },
    groupOrder: ['Functions', 'Classes', 'Variables', '*'],
    validation: { notExported: false },
    logLevel: 'Warn',
  } as TypeDocOptions);
  app.converter.on(
    Converter.EVENT_CREATE_DECLARATION,
    (context, declaration: DeclarationReflection) => {
      if (!declaration.parent?.isProject()) return;
      const file = context.getSymbolFromReflection(declaration)?.declarations?.[0].getSourceFile();
      declaration.name = entries.get(join(file?.fileName ?? '')) ?? declaration.name;
    },
  );
  const project = await app.convert();
  if (!project) throw new Error('TypeDoc could not read the libraries');
  await app.generateOutputs(project);
  return [...entries.values()].map((name) => {
    const text = name.replace('@arrow-exodus/', '');
    return { text, link: `/api/${text}` };
  });
}
