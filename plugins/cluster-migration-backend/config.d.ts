import type { HumanDuration } from '@backstage/types';

export interface Config {
  /** Relative paths start at the file that sets them. */
  clusterMigration?: {
    /** The weights repository. Without it, desired is unknown and nothing can be shifted. */
    repository?: {
      /** On GitHub, with credentials from `integrations.github`. */
      url?: string;
      /** A local clone instead, which is read only. */
      path?: string;
      /** Defaults to `main` with `url`, and to what is checked out with `path`. */
      branch?: string;
    };
    /** The period that observed figures cover. Defaults to 5m. */
    window?: HumanDuration | string;
    /** How long applied may lag behind desired before the app has diverged. Defaults to 10m. */
    grace?: HumanDuration | string;
    /** The fewest requests in a window that can confirm a split. Defaults to 50. */
    minRequests?: number;
    /** How long a caller stays listed after its last request. Defaults to 7d. */
    callerMemory?: HumanDuration | string;
    /** How often each polled source is read. */
    refresh?: {
      /** Defaults to 30s. */
      metrics?: HumanDuration | string;
      /** Defaults to 15s. */
      repository?: HumanDuration | string;
      /** Defaults to 1m. */
      catalog?: HumanDuration | string;
    };
    shift?: {
      /** The weights offered as the next step. Defaults to 10, 50, 90 and 100. */
      steps?: number[];
      /** The subjects of service tokens that may shift any app. Defaults to none. */
      allowedServices?: string[];
    };
    environments?: Array<{
      /** As in `migration.yaml`. */
      name?: string;
      old?: ClusterConfig;
      new?: ClusterConfig;
    }>;
  };
}

// Nothing is marked as required: the backend checks that itself, with clearer messages.
interface ClusterConfig {
  /** Takes exactly one of `serviceAccountToken`, `tokenFile`, `kubeconfig`, `inCluster` and `cluster`. */
  kubernetes?: {
    url?: string;
    /** @visibility secret */
    serviceAccountToken?: string;
    /** A file with a token, which is read again as it rotates. */
    tokenFile?: string;
    caFile?: string;
    /** The CA in base64. */
    caData?: string;
    skipTLSVerify?: boolean;
    kubeconfig?: string;
    context?: string;
    /** Use the service account of Backstage's own pod. */
    inCluster?: boolean;
    /** The name of a cluster in `kubernetes.clusterLocatorMethods`. */
    cluster?: string;
  };
  prometheus?: {
    /** The part before `/api/v1/query`. */
    url?: string;
    /** Labels that select this cluster's series in a store that holds several. */
    matchers?: { [label: string]: string };
    /** @deepVisibility secret */
    headers?: { [name: string]: string };
    /** Further parameters for each query. */
    params?: { [name: string]: string };
    /** Defaults to 30s. */
    timeout?: HumanDuration | string;
    caFile?: string;
    skipTLSVerify?: boolean;
    /** A file with a bearer token, which is read for each query. */
    tokenFile?: string;
    basicAuth?: {
      username?: string;
      /** @visibility secret */
      password?: string;
    };
    /** The client credentials grant. */
    oauth2?: {
      tokenUrl?: string;
      clientId?: string;
      /** @visibility secret */
      clientSecret?: string;
      scopes?: string[];
    };
  };
  /** The Kustomization of routes that have no Flux labels. */
  flux?: { namespace?: string; name?: string };
}
