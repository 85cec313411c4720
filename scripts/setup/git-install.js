// To install globally from git, npm builds a clone, links it in the package's place, and unpacks through that link
// into the clone, which it then deletes. With a folder there instead, the installed files stay.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global: isGlobal, npm_package_name: name, _PACOTE_NO_PREPARE_: isFromGit } = process.env;

if (isGlobal && isFromGit) {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), name);
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
