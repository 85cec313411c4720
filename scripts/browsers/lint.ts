// Part of `npm run check`.
import ts from 'typescript';
import { findUnsupported } from './baseline';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const inBrowser = fileNames.filter((path) => path.startsWith('src/') && !path.startsWith('src/cli/'));
const paths = new Set(inBrowser.map(ts.sys.resolvePath));

const findings = findUnsupported(ts.createProgram(inBrowser, options), (path) => paths.has(ts.sys.resolvePath(path)));
for (const finding of findings) console.error(finding);
if (findings.length) process.exitCode = 1;
