# The new cluster. It serves only an older version of Linkerd's HTTPRoute, and
# has no OCIRepository kind.
apiVersion: v1
kind: Namespace
metadata: { name: flux-system }
---
# 50 to 150, which is 25%.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: orders-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: orders, port: 80 }]
  rules:
    - backendRefs:
        - { name: orders, namespace: shop, port: 80, weight: 50 }
        - { name: orders-to-old, port: 80, weight: 150 }
---
# The way in. It sends everything to the new side, and is no split.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: orders-ingress }
spec:
  parentRefs: [{ name: traefik, namespace: traefik, sectionName: crossing }]
  hostnames: [orders.new.example.com]
  rules:
    - backendRefs: [{ name: orders, namespace: shop, port: 80 }]
---
apiVersion: policy.linkerd.io/v1beta2
kind: HTTPRoute
metadata: { name: search-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: search, port: 80 }]
  rules:
    - backendRefs:
        - { name: search-to-old, port: 80 }
        - { name: search, namespace: shop, port: 80 }
---
# Its labels name another Kustomization than the configuration does.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: payments-migration
  labels:
    kustomize.toolkit.fluxcd.io/name: migration-ledger
    kustomize.toolkit.fluxcd.io/namespace: flux-system
spec:
  parentRefs: [{ group: core, kind: Service, name: payments, port: 80 }]
  rules:
    - backendRefs:
        - { name: payments, namespace: team-ledger, port: 80, weight: 0 }
        - { name: payments-to-old, port: 80 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: cart-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: cart, port: 80 }]
  rules:
    - backendRefs:
        - { name: cart, namespace: shop, port: 80, weight: 7 }
        - { name: cart-to-old, port: 80, weight: 0 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: profile-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: profile, port: 80 }]
  rules:
    - backendRefs:
        - { name: profile, namespace: shop, port: 80, weight: 3 }
        - { name: profile-to-old, port: 80, weight: 7 }
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: { name: weights, namespace: flux-system }
spec: { interval: 1m, url: 'https://git.example.com/acme/migration' }
status:
  observedGeneration: 1
  conditions:
    - {
        type: Ready,
        status: 'True',
        reason: Succeeded,
        message: stored artifact,
        lastTransitionTime: '2024-05-01T08:00:00Z',
      }
  artifact:
    revision: main@sha1:$COMMIT
    digest: sha256:9d4c7e1a0b3f68529d4c7e1a0b3f68529d4c7e1a0b3f68529d4c7e1a0b3f6852
    lastUpdateTime: '2024-05-01T08:00:00Z'
    path: gitrepository/flux-system/weights/latest.tar.gz
    url: http://source-controller.flux-system/latest.tar.gz
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: migration, namespace: flux-system }
spec:
  interval: 10m
  prune: true
  sourceRef: { kind: GitRepository, name: weights }
status:
  observedGeneration: 1
  lastAppliedRevision: main@sha1:$COMMIT
  conditions:
    - {
        type: Ready,
        status: 'True',
        reason: ReconciliationSucceeded,
        message: Applied,
        lastTransitionTime: '2024-05-01T08:00:00Z',
      }
---
# Suspended, which leaves Ready as it was.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: migration-ledger, namespace: flux-system }
spec:
  interval: 10m
  prune: true
  suspend: true
  sourceRef: { kind: GitRepository, name: weights }
status:
  observedGeneration: 1
  lastAppliedRevision: main@sha1:$COMMIT
  conditions:
    - {
        type: Ready,
        status: 'True',
        reason: ReconciliationSucceeded,
        message: Applied,
        lastTransitionTime: '2024-05-01T08:00:00Z',
      }
