import { findFreePort } from '@cluster-migration/simulator';
import { stringify } from 'yaml';
import { makeFolder, runCli, runNpm, writeFiles } from '../support';

const SECRET = 'a-token-that-must-not-be-printed';

let folder;
let options;
let url;
beforeAll(async () => {
  folder = makeFolder();
  url = `https://127.0.0.1:${await findFreePort()}`;
  const env = { PORT: String(await findFreePort()), DATA_DIR: folder.path };
  options = { cwd: folder.path, env };
});
afterAll(() => folder.remove());

/** Writes a good configuration, after `spoil` has changed its settings or its one environment. */
function writeConfig(spoil) {
  const cluster = () => ({
    kubernetes: { url, serviceAccountToken: SECRET },
    prometheus: { url },
  });
  const prod = { name: 'prod', old: cluster(), new: cluster() };
  const settings = { environments: [prod] };
  spoil({ settings, prod });
  writeFiles(folder.path, {
    'app-config.yaml': stringify({ clusterMigration: settings }),
  });
  return 'app-config.yaml';
}

const status = (file, environment = 'prod') =>
  runCli(['status', '--config', file, '--env', environment], options);

const UNSET_VARIABLE = [
  'an unset variable',
  ({ prod }) =>
    (prod.old.kubernetes.serviceAccountToken = '${NOT_SET_ANYWHERE}'),
  /clusterMigration\.environments\[0\]\.old\.kubernetes.*exactly one.*serviceAccountToken/,
];

describe('status', () => {
  it.each([
    UNSET_VARIABLE,
    [
      'an address that is no URL',
      ({ prod }) => (prod.new.prometheus.url = 'prometheus:9090'),
      /clusterMigration\.environments\[0\]\.new\.prometheus\.url.*http/,
    ],
    [
      'two ways to authenticate',
      ({ prod }) => (prod.new.kubernetes.inCluster = true),
      /environments\[0\]\.new\.kubernetes.*exactly one/,
    ],
    [
      'a missing CA file',
      ({ prod }) => (prod.old.kubernetes.caFile = 'gone.crt'),
      /environments\[0\]\.old\.kubernetes\.caFile.*gone\.crt/,
    ],
    [
      'a misspelt key',
      ({ prod }) => (prod.old.prometheus.matcher = { cluster: 'old' }),
      /environments\[0\]\.old\.prometheus.*matcher/,
    ],
    [
      'a window that is no duration',
      ({ settings }) => (settings.window = 'soon'),
      /clusterMigration\.window.*duration/,
    ],
  ])(
    'exits 2 on %s, with the key and the reason',
    async (_, spoil, message) => {
      const outcome = await status(writeConfig(spoil));
      expect(outcome).toEqual({
        code: 2,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
      expect(outcome.stderr).not.toContain(SECRET);
    },
  );

  it('exits 2 on an unknown environment, and lists the known ones', async () => {
    expect(
      await status(
        writeConfig(() => {}),
        'staging',
      ),
    ).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/staging.*prod/s),
    });
  });

  it('exits 2 on a file that does not exist', async () => {
    expect(await status('gone.yaml')).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('gone.yaml'),
    });
  });
});

describe('npm start -- --config', () => {
  it.each([UNSET_VARIABLE])(
    'stops on %s, with the key and the reason',
    async (_, spoil, message) => {
      const { code, stdout, stderr } = await runNpm(
        'start',
        ['--config', writeConfig(spoil)],
        options,
      );
      expect(code).toBeGreaterThan(0);
      expect(stdout + stderr).toMatch(message);
      expect(stdout + stderr).not.toContain(SECRET);
    },
  );
});
