import {
  drillObjects,
  isServing,
  LEGACY_NAMESPACE,
  type PathTarget,
} from '@cluster-migration/core';
import { PortForward, type KubeConfig } from '@kubernetes/client-node';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { describeError } from '../../describeError';
import { KubernetesApi } from '../KubernetesApi';
import type { ProxyAccess } from './surveyPath';

const PODS = `/api/v1/namespaces/${LEGACY_NAMESPACE}/pods`;
const MAX_BUFFERED_BYTES = 2 ** 20;
const MAX_LOG_BYTES = String(2 ** 24);

const podListSchema = z.object({ items: z.array(drillObjects.pod) });

async function findReadyPod(api: KubernetesApi, proxy: string) {
  const { items } = await api.read(PODS, podListSchema, {
    query: { labelSelector: `cluster-migration/proxy=${proxy}` },
  });
  const pod = items.find(isServing);
  if (!pod) throw new Error(`${proxy} has no ready pod.`);
  return pod.metadata.name;
}

/**
 * Forwards a port on loopback to a ready pod of a proxy, until it is closed.
 *
 * @throws If no such pod can be found.
 */
export async function forwardToProxy(
  kubeConfig: KubeConfig,
  { proxy, containerPort }: PathTarget,
): Promise<ProxyAccess & { close(): void }> {
  const api = new KubernetesApi(kubeConfig);
  const pod = await findReadyPod(api, proxy);
  const sockets = new Set<Socket>();
  let failure: string | undefined;

  async function forward(socket: Socket) {
    const errors = new Writable({
      write(text: Buffer, _, done) {
        failure = text.toString() || failure;
        done();
      },
    });
    const opened = await new PortForward(kubeConfig).portForward(
      LEGACY_NAMESPACE,
      pod,
      [containerPort],
      socket,
      errors,
      socket,
    );
    const tunnel = typeof opened === 'function' ? opened() : opened;
    if (!tunnel) throw new Error('No tunnel was opened.');
    tunnel.on('close', () => socket.end());
    socket.on('close', () => tunnel.terminate());
    if (socket.destroyed) tunnel.terminate();
    // The client would take a whole upload at once, and it would seem to have been sent.
    socket.on('data', async () => {
      socket.pause();
      while (!socket.destroyed && tunnel.bufferedAmount > MAX_BUFFERED_BYTES) {
        await sleep(10);
      }
      socket.resume();
    });
  }

  const server = createServer(socket => {
    sockets.add(socket.on('error', () => {}));
    forward(socket).catch(error => {
      failure = `The port-forward failed: ${describeError(error)}`;
      socket.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
    via: `the pod ${pod}`,
    failure: () => failure,
    readLog: seconds =>
      api.text(`${PODS}/${pod}/log`, {
        query: {
          container: 'nginx',
          sinceSeconds: String(seconds),
          limitBytes: MAX_LOG_BYTES,
        },
      }),
    close() {
      server.close();
      sockets.forEach(socket => socket.destroy());
    },
  };
}
