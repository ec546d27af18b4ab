import {
  createConfiguration,
  HttpMethod,
  RequestContext,
  type KubeConfig,
} from '@kubernetes/client-node';
import type { z } from 'zod';
import { describeError } from '../describeError';
import { FOREIGN_REPLY } from '../kubernetes/listObjects';

const TIMEOUT_MS = 15_000;

/** The API server answered, and not with success. */
export class RefusalError extends Error {
  constructor(readonly status: number) {
    super(
      status === 401
        ? 'The API server refused the credentials (401).'
        : `The API server answered with ${status}.`,
    );
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof RefusalError && error.status === status;
}

interface Call {
  query?: Record<string, string | undefined>;
  accept?: string;
  body?: object;
  /** Default: POST with a body, else GET. */
  method?: 'DELETE';
}

/** Plain calls of an API server, for what the typed clients have no uniform way to ask. */
export class KubernetesApi {
  private dispatcher: ReturnType<RequestContext['getDispatcher']>;

  constructor(
    private readonly kubeConfig: KubeConfig,
    private readonly signal?: AbortSignal,
  ) {}

  /** The reply, which must have this shape if it comes from an API server. */
  async read<T>(path: string, shape: z.ZodType<T>, call?: Call): Promise<T> {
    const reply = shape.safeParse(await this.json(path, call));
    if (!reply.success) throw new Error(FOREIGN_REPLY);
    return reply.data;
  }

  async json(path: string, call?: Call): Promise<unknown> {
    const text = await this.text(path, call);
    try {
      return JSON.parse(text);
    } catch {
      throw new Error(FOREIGN_REPLY);
    }
  }

  async text(path: string, call: Call = {}): Promise<string> {
    const { status, text } = await this.send(path, call).catch(error => {
      throw new Error(`The API server cannot be read: ${describeError(error)}`);
    });
    if (status >= 300) throw new RefusalError(status);
    return text;
  }

  private async send(path: string, call: Call) {
    const { query = {}, accept, body } = call;
    const server = this.kubeConfig.getCurrentCluster()?.server ?? '';
    const url = new URL(`${server.replace(/\/+$/, '')}${path}`);
    for (const [name, value] of Object.entries(query)) {
      if (value) url.searchParams.set(name, value);
    }
    const method = HttpMethod[call.method ?? (body ? 'POST' : 'GET')];
    const request = new RequestContext(url.href, method);
    request.setHeaderParam('Accept', accept ?? 'application/json, */*');
    if (body) {
      request.setHeaderParam('Content-Type', 'application/json');
      request.setBody(JSON.stringify(body));
    }
    request.setSignal(
      AbortSignal.any([
        AbortSignal.timeout(TIMEOUT_MS),
        ...(this.signal ? [this.signal] : []),
      ]),
    );
    await this.kubeConfig.applySecurityAuthentication(request);
    // The client would make a pool of connections for each request.
    this.dispatcher ??= request.getDispatcher();
    if (this.dispatcher) request.setDispatcher(this.dispatcher);

    const { httpApi } = createConfiguration();
    const response = await httpApi.send(request).toPromise();
    return {
      status: response.httpStatusCode,
      text: await response.body.text(),
    };
  }
}
