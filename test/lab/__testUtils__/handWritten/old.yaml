# The old cluster, as a team with its own generator might have written it.
# A `status` is written after its object is applied. $COMMIT is the head of the
# weights repository.
apiVersion: v1
kind: Namespace
metadata: { name: flux-system }
---
# 3 to 1, which is 25%.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: orders-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: orders, port: 80 }]
  rules:
    - backendRefs:
        - { name: orders-to-new, port: 80, weight: 1 }
        - { name: orders, port: 80, weight: 3 }
---
# Linkerd's own API. Both weights default to 1.
apiVersion: policy.linkerd.io/v1beta3
kind: HTTPRoute
metadata: { name: search-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: search, port: 80 }]
  rules:
    - backendRefs:
        - { name: search, port: 80 }
        - { name: search-to-new, port: 80 }
---
# The core group written as "", and one weight omitted beside a 0.
apiVersion: gateway.networking.k8s.io/v1beta1
kind: HTTPRoute
metadata: { name: payments-migration }
spec:
  parentRefs: [{ group: '', kind: Service, name: payments, port: 80 }]
  rules:
    - matches: [{ path: { type: PathPrefix, value: / } }]
      backendRefs:
        - { name: payments, port: 80 }
        - { name: payments-to-new, port: 80, weight: 0 }
---
# The old side is left out altogether.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: cart-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: cart, port: 80 }]
  rules:
    - backendRefs: [{ name: cart-to-new, port: 80 }]
---
# Edited by hand to 10%, while Git and the new cluster say 30.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: profile-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: profile, port: 80 }]
  rules:
    - backendRefs:
        - { name: profile, port: 80, weight: 900 }
        - { name: profile-to-new, port: 80, weight: 100 }
---
# Not in the registry, and with a third backend.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: reviews-migration }
spec:
  parentRefs: [{ group: core, kind: Service, name: reviews, port: 80 }]
  rules:
    - backendRefs:
        - { name: reviews, port: 80, weight: 50 }
        - { name: reviews-to-new, port: 80, weight: 40 }
        - { name: reviews-canary, port: 80, weight: 10 }
---
# An ingress route that happens to be named like a split.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: blog-migration }
spec:
  parentRefs: [{ name: public }]
  rules:
    - backendRefs:
        - { name: blog, port: 80, weight: 60 }
        - { name: blog-to-new, port: 80, weight: 40 }
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: { name: weights, namespace: flux-system }
spec: { interval: 1m, url: 'oci://registry.example.com/migration' }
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
    revision: latest@sha256:5f2b51ca2fdc5baa31ec02e002f69aec5f2b51ca2fdc5baa31ec02e002f69aec
    digest: sha256:9d4c7e1a0b3f68529d4c7e1a0b3f68529d4c7e1a0b3f68529d4c7e1a0b3f6852
    lastUpdateTime: '2024-05-01T08:00:00Z'
    path: ocirepository/flux-system/weights/latest.tar.gz
    url: http://source-controller.flux-system/latest.tar.gz
    metadata:
      org.opencontainers.image.revision: main@sha1:$COMMIT
---
# As before Flux 2.5, only the source knows which commit the artifact holds.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: migration, namespace: flux-system }
spec:
  interval: 10m
  prune: true
  sourceRef: { kind: OCIRepository, name: weights }
status:
  observedGeneration: 1
  lastAppliedRevision: latest@sha256:5f2b51ca2fdc5baa31ec02e002f69aec5f2b51ca2fdc5baa31ec02e002f69aec
  conditions:
    - {
        type: Ready,
        status: 'True',
        reason: ReconciliationSucceeded,
        message: Applied,
        lastTransitionTime: '2024-05-01T08:00:00Z',
      }
