import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseAllDocuments } from 'yaml';
import type { KubernetesAdmin, Manifest } from './KubernetesAdmin';
import { sendRequest, type Connection } from './sendRequest';

const YEAR_SECONDS = 365 * 24 * 3600;
const TIMEOUT_MS = 30_000;

/** Needs the manifest's last binding, and no CRD. */
const PROBE = '/apis/discovery.k8s.io/v1/namespaces/default/endpointslices';

/** Applies the project's `deploy/rbac.yaml`, and gives a token of its ServiceAccount. */
export async function grantReadOnlyAccess(
  admin: KubernetesAdmin,
  server: Omit<Connection, 'token'>,
): Promise<string> {
  const file = resolve(
    require.resolve('@cluster-migration/simulator/package.json'),
    '../../../deploy/rbac.yaml',
  );
  const objects = parseAllDocuments(await readFile(file, 'utf8')).map(
    (document): Manifest => document.toJS(),
  );
  for (const object of objects) {
    await admin.apply(object);
  }

  const account = objects.find(({ kind }) => kind === 'ServiceAccount');
  if (!account) {
    throw new Error(`${file} has no ServiceAccount.`);
  }
  const { namespace, name } = account.metadata;
  const reply = await admin.request<{ status: { token: string } }>({
    method: 'POST',
    path: `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`,
    body: { spec: { expirationSeconds: YEAR_SECONDS } },
  });
  const { token } = reply.status;

  // The authorizer learns of new bindings by a watch.
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const probe = await sendRequest({ ...server, token }, { path: PROBE });
    if (probe.status === 200) {
      return token;
    }
    if (Date.now() > deadline) {
      throw new Error(`The account in ${file} cannot read: ${probe.body}`);
    }
    await sleep(50);
  }
}
