# All the access that Cluster Migration needs. Apply it to both clusters of
# each environment. It only reads: Git is the one way that a weight changes.
apiVersion: v1
kind: Namespace
metadata:
  name: cluster-migration
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cluster-migration
  namespace: cluster-migration
---
# Routes and Flux objects may be in any namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cluster-migration
rules:
  - apiGroups: [gateway.networking.k8s.io, policy.linkerd.io]
    resources: [httproutes]
    verbs: [get, list, watch]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    verbs: [get, list, watch]
  - apiGroups: [source.toolkit.fluxcd.io]
    resources: [ocirepositories, gitrepositories]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cluster-migration
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cluster-migration
subjects:
  - kind: ServiceAccount
    name: cluster-migration
    namespace: cluster-migration
---
# Endpoints are read only where the anchors are.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cluster-migration
  namespace: default
rules:
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cluster-migration
  namespace: default
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cluster-migration
subjects:
  - kind: ServiceAccount
    name: cluster-migration
    namespace: cluster-migration
