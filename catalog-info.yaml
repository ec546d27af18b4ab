apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: cluster-migration
  title: Cluster Migration
  description: Moves HTTP applications between Kubernetes clusters by one weight in Git.
  tags: [backstage-plugin, flux, kubernetes, linkerd]
spec:
  type: backstage-plugin
  lifecycle: experimental
  owner: platform
